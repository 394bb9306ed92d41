# Model-written. The keys are those of ../en/visitors.yaml.
say:
  request: ["Quiero {task}", "¿Me ayudas con esto: {task}?"]
  question: ["¿Qué puedes contarme sobre {topic}?", "Me gustaría saber más sobre {topic}", "¿Qué sabes sobre {topic}?"]
  section: ["{heading}, en {title}"]
  value: ["{value}", "{value}", "{value}, por favor"]
  text: ["{value}"]
  named: ["{slot}: {value}"]
  joined: ["{first}. {second}"]
  correction: ["Perdón, {slot}: {value}", "En realidad, cambia {slot} a {value}", "No, espera, {slot}: {value}"]
  agree: ["Sí", "Sí, es correcto", "Está todo bien"]
  cancel: ["No, cancela eso", "Cancelar"]
  event: ["{topic} en {when}"]
  no_event: ["No se me ocurre nada más", "No hay más"]
  digression:
    - ¿Qué tiempo hace hoy?
    - ¿Quién ganó el partido de anoche?
    - ¿Conoces alguna película buena?
    - ¿Cuánto mide el Aconcagua?
    - Espera, que llaman a la puerta
    - ¿Eres un robot?

formats: {date: "d 'de' MMMM 'de' y", time: "HH:mm", datetime: "d 'de' MMMM 'de' y 'a las' HH:mm", month: "MMMM 'de' y"}

texts:
  - {match: 'nombre|apellido|\bqui[eé]n\b', values: [Lucía Herrera, Mateo Ríos, Carmen Ortega, Andrés Vidal]}
  - {match: 'ciudad|localidad|lugar|origen|destino|ubicaci[oó]n|d[oó]nde', values: [Sevilla, Bogotá, Monterrey, Montevideo]}
  - {match: 'direcci[oó]n|domicilio|calle', values: [Calle del Molino 12, Avenida de la Estación 40, Paseo del Parque 7]}
  - {match: 'n[uú]mero|\bid\b|c[oó]digo|referencia|pedido|cuenta', values: [A48213, B70592, K31864]}
  - {match: '', values: [Lo mismo que la última vez, Empezó por el lado izquierdo, El grande de color azul]}
email: [lucia@example.com, mateo.rios@example.org, carmen.o@example.net]
phone: ["+442079460958", "+442079460123", "+12025550143"]
url: ["https://example.com/tienda", "https://example.org/nosotros"]
