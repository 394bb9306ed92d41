# Model-written. The keys are those of ../en/tables.yaml.
polar:
  - [sí, "no"]
  - [si, "no"]
  - [s, "n"]
  - [verdadero, falso]
  - [cierto, falso]
  - [v, f]
  - [presente, ausente]
only_polar: [s, v]
unknown: [desconocido, desconocida, se desconoce, no se sabe, no sé, no lo sé, sin datos, sin dato, s/d, n/d, "#n/d", ns/nc, no aplica]
missing: [nd, nulo]
total: [totales, total general, suma]

ranges:
  under: Menos de {high}
  whole: "De {low} a {high}"
  between: "De {low} a menos de {high}"
  over: "{low} o más"
