stanza: {bxr: ""}
