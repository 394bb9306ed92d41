# Model-written. The keys are those of ../en/tables.yaml.
polar:
  - [ja, nein]
  - [j, "n"]
  - [wahr, falsch]
  - [vorhanden, nicht vorhanden]
  - [vorhanden, fehlt]
  - [trifft zu, trifft nicht zu]
only_polar: [j]
unknown: [unbekannt, weiß nicht, weiss nicht, nicht bekannt, keine angabe, k.a., k. a., "#nv"]
missing: [ka, entfällt]
total: [summe, gesamt, insgesamt, gesamtsumme, gesamtergebnis]

ranges:
  under: Unter {high}
  whole: "{low} bis {high}"
  between: "{low} bis unter {high}"
  over: "{low} oder mehr"
