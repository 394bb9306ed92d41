# Model-written. The keys are those of ../en/ghosts.yaml.
limit: 140
pushy: [actúa ya, no te lo pierdas, no se lo pierda, tiempo limitado, oferta limitada, date prisa, apúrate, última oportunidad, compra ya, compra ahora, mejor oferta, oferta especial, regístrate ya, deberías, no te arrepentirás]

visitor: '^(?:(?:el|la|los|las|una?|nuestr[oa]s?) )?(?:visitantes?|usuari[oa]s?|client[ea]s?|lector(?:a|es|as)?|emplead[oa]s?)(?: (?:deben?|deberían?))? (?!del? |y )'
second: '(?:,? y (?:también )?(?:saben?|conocen?|entienden?|tienen?|pueden?|ven?|está|se|sus?)|, y) .*'
persons:
  {nuestro: tu, nuestra: tu, nuestros: tus, nuestras: tus, Nuestro: Tu, Nuestra: Tu, Nuestros: Tus, Nuestras: Tus,
   con nosotros: contigo, su: mi, sus: mis, somos: eres, estamos: estás, hacemos: haces, ofrecemos: ofreces,
   trabajamos: trabajas, cobramos: cobras, tenemos: tienes, vendemos: vendes}

title_persons: {tu: mi, tus: mis, Tu: Mi, Tus: Mis, nuestro: tu, nuestra: tu, nuestros: tus, nuestras: tus, Nuestro: Tu, Nuestra: Tu, Nuestros: Tus, Nuestras: Tus}

subjects:
  - {match: '(?P<what>¿.+\?)', say: "{what}"}
  # The owner still speaks, so the evidence's own title will read better.
  - &owner {match: '.*\b(?:\w+[aei]mos|nos|nosotr[oa]s|\w+[aei]rnos|quiénes eres)\b.*', say: ""}
  - {match: '(?:(?:saben?|saber|entienden?|aprenden?|conocen?) )?cómo (?P<verb>\w+[aei]r)se(?P<what>(?: .+)?)', say: "¿Cómo puedo {verb}me{what}?"}
  - {match: '(?:(?:saben?|saber|entienden?|aprenden?|conocen?) )?cómo (?P<what>\w*[aei]r(?: .+)?)', say: "¿Cómo puedo {what}?"}
  - match: '(?:saben?|saber|entienden?|entender|comprenden?|conocen?|descubren?) (?P<what>(?:cómo|qué|por qué|cuándo|dónde|quién(?:es)?|cuál(?:es)?|cuánt[oa]s?) .+)'
    say: ["¿Puedes decirme {what}?", "Me gustaría saber {what}."]
  - {match: '(?:ven?|ver|han? visto) (?P<what>(?:el|la|los|las|una?|tus?|mis?) .+)', say: ["¿Puedo ver {what}?", "¿Puedes mostrarme {what}?"]}
  - match: '(?:conocen?|conocer|entienden?|entender|comprenden?|descubren?|saben?)(?: sobre| a)? (?P<what>(?:el|la|los|las|tus?|mis?) .+)'
    say: &about ["¿Qué puedes contarme sobre {what}?", "Quiero saber más sobre {what}."]

names:
  - {match: '(?P<what>¿.+\?)', say: "{what}"}
  - *owner
  - {match: 'cómo (?P<what>\w*[aei]r(?: .+)?)', say: "¿Cómo puedo {what}?"}
  - {match: '(?P<what>(?:tus?|mis?) [^:?]+)', say: *about}
any_name: "¿Qué puedes contarme sobre «{what}»?"

actions:
  - {match: '(?P<what>¿.+\?)', say: "{what}"}
  - *owner
  - match: '(?:quieren? )?(?P<verb>reserv|solicit|agend|program|compr|contrat|cancel|anul|cambi|consult|alquil|envi|encarg|report)(?:ar|an?) (?P<what>(?:una?|el|la|los|las|mis?|tus?) .+)'
    say: ["Quiero {verb}ar {what}.", "¿Puedo {verb}ar {what}?"]
  - {match: '(?:quieren? )?(?:piden?|pedir) (?P<what>.+)', say: ["Quiero pedir {what}.", "¿Puedo pedir {what}?"]}
  - {match: '(?:quieren? )?(?:hacen?|hacer) (?P<what>una? .+)', say: ["Quiero hacer {what}.", "¿Puedo hacer {what}?"]}
any_action: "¿Puedes ayudarme con esto: {what}?"
