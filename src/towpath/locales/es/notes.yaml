# Model-written. The keys are those of ../en/notes.yaml.
lists:
  supersedes: ['reempla[zc]\w+|sustitu\w+|ahora|nuev[oa]s?|ya no|en (?:vez|lugar) del?|a partir del?|en vigor|vigente|en adelante|cambi\w+|sub(?:e|en|irán?|ió|ida)|aument\w+|pasan? a']
  stop:
    - '(?:dime|dígame|decime|cuént[ae]me|contame|háblame|hábleme|muéstr[ae]me|mostrame|explícame|explíqueme)(?: más| un poco)?|(?:quiero|quisiera|quería|necesito|me gustaría|debo|debería) (?:saber|conocer|entender|ver|averiguar)(?: más)?|(?:decir|contar|explicar|mostrar)(?:me|nos)|(?:puedes?|podés|podrías?) (?:decir|contar|explicar)|tengo (?:curiosidad|una (?:duda|pregunta|consulta))|me (?:pregunto|preguntaba)|mencionaste|(?:muchas )?gracias|entendido|por favor|porfa'
    - 'qué (?:tipos?|clases?) de|(?:en )?qué año|cómo se llaman?|el nombre del?|acerca del?|cuánto tiempo|cada cuánto|con qué frecuencia|por qué|buen(?:os)? días?|buenas(?: tardes| noches)?'
    - 'el|la|los|las|lo|un[oa]s|una?|est[eoa]s?|es[eoa]s?|aquí|acá|ahí|allí|yo|me|mis?|nos|nosotr[oa]s|nuestr[oa]s?|tus?|ti|vos|usted(?:es)?|os|vosotr[oa]s|vuestr[oa]s?|ellas?|ellos|les?|se|sus?|te(?= (?:l[oa]|ha|has|gusta\w*|parece|llamas|dedicas|puedo|interesa)\b)'
    - ser|soy|eres|sos|es|somos|sois|son|era|fue|será|sería|sido|estar|estoy|estamos|estáis|están|hay|he|has|ha|han|hemos|había|tener|tengo|tiene[sn]?|tenés|tenemos|tenéis|puedo|puede[sn]?|podés|podemos|podéis|podría[sn]?|debo|debe[sn]?|debería|hacer|hago|hace[sn]?|hacéis|voy|va[sn]?
    - al?|del?|en|para|por|desde|con|sobre|y|e|o|u|pero|pues|entonces|si|no|también|algún|algun[oa]s?|algo|solo|ok|vale|hola|q|todavía|aún|mientras|tod[oa]s?|necesito|quiero|quisiera|gustaría
    - 'qué|cuál(?:es)?|quién(?:es)?|cuándo|dónde|adónde|porque|cómo|cuánt[oa]s?'
  refers: ['eso|esto|ello|es[ea]|es[oa]s|este|estos|ellas?|ellos|sus?|ahí|allí|lo(?! que)|^\W*(?:y|entonces|pero)|qué hay del?|qué tal|^\W*para']
  pronouns: ['eso|esto|ello|es[ea]|es[oa]s|este|estos|ellas?|ellos|lo(?! que)']
  own: ['yo|me|mis?|conmigo|nos|nosotr[oa]s|nuestr[oa]s?|soy|estoy|tengo|puedo']
  goes_on: ['qué más|algo más|más|sigue|siga|seguí|continú[ae]|continuar|adelante|y (?:luego|después)|detalles?|amplí[ae]|siguiente']
  negates: ['no|nunca|ni|sin|excepto|salvo|excepci\w+|exclu(?:id[oa]s?|sión|siones|yen?)|prohibi\w+|vetad[oa]s?|descontinuad[oa]s?|descatalogad[oa]s?|mitos?|obsolet[oa]s?|desactualizad[oa]s?|anterior(?:es)?|antigu[oa]s?']
  restricts: ['sin embargo|no obstante|pero|excepto|salvo|a menos que|solo|únicamente|nota|ojo|(?:ten|tenga|tené) en cuenta|esto (?:ya no|no|excluye|solo)|eso sí|ahora bien|dicho esto']
  leans_back: ['esto|eso|ello|est[eoa]s?|es[eoa]s?|ellas?|ellos|sus?|dich[oa]s?|sin embargo|no obstante|pero|también|además|así que|por (?:eso|tanto|lo tanto|ejemplo)|entonces|luego|de lo contrario|en cambio']

chatter:
  - ¿Estás ahí?
  - ¿Sigues ahí?
  - ¿Hay alguien?
  - ¿Me escuchas?
  - ¿Cómo estás?
  - ¿Cómo está usted?
  - ¿Cómo andás?
  - ¿Qué tal tu día?
  - ¿Qué onda?
  - ¿Todo bien?
  - ¿Tienes mucho trabajo?
  - ¿Seguro?
  - ¿En serio?
  - Espera un momento
  - ¿Por dónde iba?
  - ¿Y ahora qué?
  - ¿Ya terminamos?
  - ¿Qué tal el fin de semana?
  - ¿Cómo te fue en las vacaciones?
  - ¿Tienes planes para esta noche?
  - ¿Cómo va la semana?
  - ¿Dormiste bien?
  - ¿Ya comiste?
  - ¿Te gusta tu trabajo?
