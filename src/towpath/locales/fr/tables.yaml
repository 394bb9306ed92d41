# Model-written. The keys are those of ../en/tables.yaml.
polar:
  - [oui, non]
  - [o, "n"]
  - [vrai, faux]
  - [v, f]
  - [présent, absent]
  - [présente, absente]
only_polar: [o, v, f]
unknown: [inconnu, inconnue, je ne sais pas, ne sait pas, nsp, non renseigné, non précisé, indéterminé, n.d., n/d, s.o., s/o, sans objet]
missing: [nd, nc, nr]
total: [total, totaux, total général, somme]

ranges:
  under: Moins de {high}
  whole: "De {low} à {high}"
  between: "De {low} à moins de {high}"
  over: "{low} ou plus"
