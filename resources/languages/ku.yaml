stanza: {kmr: ""}
