stanza: {kpv: ""}
