stanza: {sme: ""}
