# Model-written. The keys are those of ../en/words.yaml.
# Accents are stripped before matching, so "cambia" also covers the "cambiá" of vos.

lists:
  "yes":
    - 'sisi'
    - 'quedamos así'
    - 'claro que sí|eso es|así es|así mismo|sí+(?! (?:no|es posible|se puede|puede\w*|podés)\b)|sip|ok(?:ay|ey|is?)?|vale|dale|órale|claro|correct[oa]s?|exacto|exactamente|efectivamente|por supuesto|desde luego'
    - confirm(?:o|ar|amos|ad[oa])|confírm[ae](?:l[oa])?|acepto|aprobado|de acuerdo|conforme|afirmativo|adelante|proced[ae]|hazlo|hágalo|hacelo|envíal[oa]|envíel[oa]|mándal[oa]|resérval[oa]
    - bien|bueno|genial|perfecto|estupendo|excelente|fenomenal|bárbaro|chévere|listo|en orden|me sirve|me vale|de una|👍
  yes_filler:
    - 'pues'
    - por favor|porfa(?:vor)?|(?:muchas |muchísimas |mil )?gracias|muy amable|eso|esto|así|todo|los datos|es|son|está|están|queda|quedó|me parece|suena|se ve|me (?:va|viene|queda)
    - para mí|por mí|estoy|estamos|yo|lo|y|pues|muy|totalmente|ya|ahora|entonces|señora?
  takes_note: ["ok(?:ay|ey|is?)?|vale|bien|bueno|genial|perfecto|estupendo|de acuerdo|entiendo|entendido|ya veo|ah|👍"]
  determiner: ['el|la|los|las|mis?|nuestr[oa]s?|una?']
  definite: ['el|la|los|las|mis?|nuestr[oa]s?']
  speaks:
    - habl(?:ar|as|a|an|áis|amos|emos|o|e|en)(?:me|nos)?|entiend(?:es|e|en|o)|entendés|sab(?:es|e|en)|convers(?:ar|amos|emos)|chate(?:ar|amos)|segu(?:ir|imos|í)|sig(?:ue|a|amos)|continu(?:ar|amos|emos|a|e)
    - cambi(?:ar|a|e|amos|emos)|pas(?:ar|a|e|amos|emos)|respond(?:er|e|a)(?:me)?|contest(?:ar|a|e)(?:me)?|escrib(?:ir|e|a|í)(?:me)?|atender(?:me)?|idioma|lengua|en|al?
  "no": ['nah|nel|no hace falta|mejor no', '(?:claro|por supuesto|desde luego) que no|no hay más|no del todo|no exactamente|no+|nop|nel|falso|negativo|nunca|jamás|para nada|en absoluto|de ninguna manera|ni hablar|qué va|ningun[oa]|👎']

  polite: ['por favor|porfa(?:vor)?|porfis?|(?:muchas |mil )?gracias|ok(?:ay|ey)?|vale|bueno|pues|ah|oh|mejor|en realidad']
  cancel:
    - '(?:cancel|anul)(?:ar|a|e)(?:l[oa]| eso| esto)?|descartar|olvíd(?:alo|elo|ate)|olvid[ae] (?:eso|esto)|déj[ae]lo(?=\W*$|,)|detener|detente|abortar'
    - '^\W*(?:parar?|pare|alto|basta|salir|stop)\W*$'
  leaves: ['déj[ae]lo|dejémoslo|lo dejo|lo dejamos|me rindo|paso|desisto|abandon(?:ar|o)|en otr[oa] (?:lado|sitio|lugar|parte|momento|ocasión)|otro día|más tarde|luego|desde (?:cero|el principio|el inicio)|de cero|de nuevo|otra vez']
  restart: ['(?:empezar|empecemos|empieza|empiece|empezá|comenzar|comencemos) (?:de nuevo|otra vez|de cero|desde cero|desde el principio)|volver a (?:empezar|comenzar)|reinici(?:ar|a|e)']
  undo: ['(?:deshacer|deshaz|deshaga|deshacé)(?:lo| eso)?|(?:volver|vuelve|vuelva|volvé|ir) atrás|atrás|volver|retroceder']
  handoff: ['(?:(?:quiero |necesito )?hablar con )?(?:una? )?(?:persona(?: real)?|(?:ser )?humano|agente|operadora?|asesora?|representante)|(?:quiero |necesito )?hablar con alguien']
  no_preference:
    - 'sin preferencias?|no tengo (?:ninguna )?preferencias?|(?:me |nos )?da (?:igual|lo mismo)|(?:me|nos) es (?:igual|indiferente)|indiferente|no (?:me |nos )?importa|cualquiera(?! menos| excepto| salvo)'
    - '(?:lo que|el que|la que|cuando|donde|como) (?:sea|quieras|quiera|prefieras|prefiera|haya)|cualquier \w+(?=\W*$| (?:está bien|me sirve|me vale|sirve|vale))|(?:elige|decide) tú|(?:elija|decida) usted|(?:elegí|decidí) vos|tú (?:eliges|decides)'
    - 'omitir|saltar|no (?:lo )?sé(?=\s*(?:[,.!;]|$))|no (?:lo )?recuerdo|no me acuerdo|ni idea|no estoy segur[oa](?=\W*$)|por defecto'
  none_of_these: ['ningun[oa](?: de (?:est[oa]s|es[oa]s|ell[oa]s|l[oa]s (?:anteriores|dos))(?: opciones)?)?|nada de (?:eso|esto)|ni un[oa] ni otr[oa]|otra cosa']
  ordinal_filler: ['(?:la )?(?:opción|respuesta|letra|alternativa)|(?:el |la )?número|por favor|porfa|el|la']
  earliest: ['(?:lo )?más (?:pronto|temprano) (?:posible|que (?:haya|se pueda))|(?:lo|el|la) más (?:pronto|tempran[oa]|próxim[oa])|lo antes posible|cuanto antes']
  latest: ['(?:lo|el|la) más tarde(?: posible)?|más tarde posible']
  a_day: ['fecha|día']
  ends_a_name: []
  a_name: ['nombre|número|dirección']
  adds: ['(?:añad(?:ir|e|a|í)|agreg(?:ar|a|ue)|súm(?:ar|a|e))(?:me|le)?']
  switches: ['cambi(?:ar|a|e|emos)|ahora|l[oa] nuev[oa]']
  opener: ['y|pero|entonces|también|por cierto|a propósito|oye|oiga|che|ah|oh|pues|bueno|espera|espere|primero|solo']
  subject: ['yo|tú|vos|usted|nosotr[oa]s|soy|somos|estoy|estamos|tengo|tenemos|he|hemos|es|está|eso|sí|ok|vale|suena|me parece']
  a_time: ['hora|horario']
  retracts: ['quiero decir|quise decir|quería decir|mejor dicho|digo|no,? esper[ae]|uy|ups|perdón|perdon[ae]|disculp[ae]|me equivoqué|me he equivocado|eso está mal']
  replaced_by: ['por|para|al|a|con']
  excepts: ['cualquier(?: \w+)?|cualquiera|tod[oa]s?']
  narrates: ['desde hace|desde que|ella|fue|fueron|estaba|estaban|estuvo|había|tenía|ocurrió|sucedió|empezó|comenzó|rompió|ha estado']
  numbered: ['factura|pedido|orden|número|núm\.?|nro\.?|n\.?º|habitación|sala|ref|referencia|id|ticket|folio|cuenta|vuelo']
  # In much of Latin America, "cancelar en efectivo" is to pay.
  calls_off:
    - '(?:(?:cancel|anul)(?:ar|a|e|en|amos|emos)(?:me|nos)?(?:l[oa]s?)?|(?<!se )(?:cancelo|anulo)|cancelación|anulación)(?! (?:\w+ ){0,2}(?:en efectivo|con (?:la |mi )?tarjeta|(?:por|con) transferencia|al contado|en cuotas)\b)'
    - '(?:quit|elimin|borr|retir)(?:ar|a|e) (?:mi|nuestr[oa]|el|la|es[ea]) (?:reserva|reservación|pedido|orden|cita|turno|solicitud|inscripción)|(?:dar|da|de)(?:me|nos|l[oa])? de baja|(?:desapúnt|bórr)(?:ar|a|e)(?:me|nos)|desistir'
    - 'ya no (?:l[oa]s? )?(?:quiero|queremos|necesito|necesitamos)'
  please_dont: ['(?:casi|iba a|a punto de) (?:cancel|anul)\w*(?=.* pero )|(?:no|nunca|sin|no hace falta) (?:\w+ ){0,3}(?:cancel|anul)\w*|pero (?:mejor )?no(?=\W*(?:[,.!]|$))']
  anew: ['(?:otr[oa]|nuev[oa]|segund[oa]) (?:reserva|reservación|pedido|orden|cita|turno|solicitud)|(?:reserva|reservación|pedido|orden|cita|turno|solicitud) (?:nuev[oa]|más|aparte|adicional)|(?:reservar|pedir|agendar|alquilar|rentar) (?:otr[oa]|de nuevo)|volver a (?:reservar|pedir|agendar|alquilar)']
  undoes: ['(?:cancel|anul|elimin|borr|reprogram|reagend)(?:ar|a|e)(?:l[oa])?|dar(?:se|me)? de baja']
  by_now: ['ahora|al final|finalmente|después de todo|resulta que']
  more_before: ['(?:añad(?:ir|e|a|í)|agreg(?:ar|a|ue)|súm(?:ar|a|e))(?:me|le)?|se suman?|otr[oa]s']
  more_after: ['más(?! (?:tarde|temprano|pronto|o menos|bien)\b)|extras?|adicional(?:es)?']
  fewer_before: ['rést(?:ar|a|e)(?:le)?']
  fewer_after: ['menos(?! (?:cuarto|cinco|diez|veinte|veinticinco|\d+)\b)|(?:\w+ ){0,3}no (?:pueden? (?:venir|ir)|vienen?)']
  later_before: ['(?:(?:retras|atras|demor)(?:ar|a|e)|aplaz(?:ar|a)|aplace|pospon(?:er|ga|é)?|posterg(?:ar|a|ue))(?:me)?(?:l[oa])?(?: \w+){0,2}?']
  later_after: ['más tarde|después(?! del?\b)']
  earlier_before: ['adelant(?:ar|a|emos)(?:me)?(?:l[oa])?(?: \w+){0,2}?|adelántel[oa]']
  earlier_after: ['antes(?! del?\b)|más (?:temprano|pronto)']
  excess: ['demasiad[oa]s?|muy (?:poc[oa]s?|tarde|temprano|pronto)|(?:es|son) much[oa]s?']
  another: ['otr[oa]|un segundo|una segunda']
  ones_own: ['mis?|nuestr[oa]s?']
  wishes: ['(?:me|nos) (?:gustan?|encantan?|apetecen?|provoca)|prefiero|se me antoja|ganas de|busco|buscando|sería|estaría bien|suena']
  invites: ['describ\w+|descripción|expli[cq]\w+|pasa|pasó|pasado|ocurr\w+|suced\w+|cuént[ae](?:me|nos)|conta(?:me|nos)|por qué|algo más|problema']
  quantity: []
  everything: ['tod[oa]s (?:ell[oa]s|est[oa]s|es[oa]s|l[oa]s anteriores)|todo lo anterior|tod[oa]s|todo|amb[oa]s|l[oa]s dos']

  instead: ['en su lugar|en (?:vez|lugar) de eso|mejor(?! que| dicho)|más bien|cambi(?:ar|a|e|emos) a|olvíd(?:alo|elo|ate)|olvid[ae] eso|(?:cambié|he cambiado) de (?:idea|opinión)|pensándolo (?:bien|mejor)|reempla[zc](?:ar|a|e)|sustitu(?:ir|ye|ya)']
  correction: ['en realidad|quiero decir|quise decir|quería decir|mejor dicho|digo|perdón|perdon[ae]|disculp[ae]|esper[ae]|uy|ups|me equivoqué|que sean?|más bien|mejor|^no(?=\s*[,.!])']
  also: ['también|además|aparte|igualmente|después de eso|y (?:luego|después)|otra cosa más|de paso|ya que (?:estamos|estoy|estás)']
  finish_first: ['luego|después|más tarde|termin(?:ar|a|e|emos)|acab(?:ar|a|e|emos)|amb[oa]s|l[oa]s dos|primero']
  joiner: ['y (?:también|además|luego|después)|después de eso|así como|también|además|luego|y|e']
  request: ['quiero|queremos|quisiera|quisiéramos|quería|querría|(?:me|nos) gustaría|necesit(?:o|amos|aría)|prefiero|preferiría|deseo|pued(?:o|es|e|en)|podés|podemos|podría[sn]?|ayúd[ae]me|dame|deme|vamos a|por favor \w+']

  # Without its accent "que", "como" or "cuando" asks nothing, so these need a question mark or a sure phrase.
  open_question:
    - '(?:(?:a|de|en|con|por|para|desde|hasta) )?(?:qué|cómo|cuándo|dónde|adónde|quién(?:es)?)(?=[^?]*\?)'
    - 'cuál(?:es)?|cuánt[oa]s?(?! antes)|a qué hora|por qué|qué (?:es|son|significa|incluye|pasa|horarios?|tipos?)|cómo (?:puedo|funciona|hago|llego)|dónde (?:están?|queda|puedo)|cuándo (?:abren?|cierran?)'
    - '(?:me )?(?:pued(?:es|e|en)|podés|podría[sn]?) (?:decir|explicar|contar)(?:me)?|dime|dígame|decime|cuént[ae]me|contame|(?:quiero|quisiera|quería|me gustaría) saber|me pregunto'
  closed_question: ['(?:es|son|está|están|hay|tiene[sn]?|tenés|tenéis|tengo que|se \w+|sab(?:es|e|en)|hace[sn]?|hacéis|debo|necesito|(?:acept|abr|cierr|admit|cobr|ofrec|inclu|permit|vend|enví|entreg|funcion)\w+)(?=[^?]*\?)']
  proposal: ['qué tal|qué (?:te|le) parece|y si|por qué no|(?:me |nos )?(?:pued(?:o|es|e|en)|podés|podéis|podemos|podría(?:s|n|mos)?)(?! (?:decir|explicar|contar|preguntar|saber))|(?:es|sería) posible|(?:tiene[sn]?|tenés|tenéis|hay) (?:una? )?(?:mesa|sitio|lugar|hueco|turno|cita|algo|disponibilidad)']
  question_inside: []
  elides: ['^\W*(?:y|o|para|pero)']

  negator: ['demasiad[oa] \w+ para', 'ya no|no hay más|no hace falta|no|nada de|nada(?! más)|nunca|jamás|sin|excepto|salvo|exclu(?:ir|ye|yendo)|en (?:vez|lugar) del?|(?:cualquier \w+|cualquiera|tod[oa]s?(?: l[oa]s \w+)?) menos|ni|tampoco|ningún|ningun[oa]']
  rules_out: ['(?:no|sin|ni|nunca|nada de)(?: (?:hay|tengo|tiene|es|está|veo|noto|siento|huele a))?(?: (?:una?|ningún|ninguna|muy|tan|nada de|(?:señales|signos|rastro) de))?']
  bare_negator: ['no|sin|cero|ningún|ninguna|nada de']
  # "Sacar turno" is to get one.
  remover:
    - '(?:quit|elimin|borr|descart|cancel|anul)(?:ar|a|e|en)(?:me|le)?(?:l[oa]s?)?|suprim(?:ir|e|a)|omit(?:ir|e|a)|olvid(?:a|ar)|olvídate del?|olvídese del?|dej(?:ar|a|e) (?:fuera|afuera)'
    - 'sac(?:a|ale|ame)(?= (?:el|la|los|las) (?!turno|cita|hora|entrada|billete|boleto|pasaje))'
  negation_gap:
    - el|la|los|las|lo|una?|mis?|es[eao]|est[eao]|ningún|ninguna|me|nos|le|se|al?|del?|en|con|para|por|que|muy|tan|nada|más
    - es|son|sean?|ser|está|era|hay|he|ha|quiero|queremos|necesit(?:o|amos)|gustan?|tengo|tiene|tenga|puedo|podemos|puede|voy|vamos|ir|venir|hace falta|sirve|viene bien|va bien|queda bien|interesa|busco|dije|digo|pedí|pongas?|lleve
  negated_after:
    - '(?:no|tampoco) (?:(?:me|nos|le) )?(?:puedo|podemos|puede ser|se puede|sirve|vale|funciona|conviene|(?:va|viene|queda) bien|es posible|estoy|estamos)|(?:es )?imposible|(?:me|nos) (?:va|viene|queda) mal|está mal|es (?:muy|demasiado) (?:tarde|pronto|temprano)'
  removed_after: ['(?:ya |mejor )?(?:no|tampoco)(?=\s*(?:[,.;!]|$))|(?:ya )?no (?:hacen? falta|es necesari[oa]|l[oa]s? (?:quiero|necesito))|sobran?']
  opposite: ['in|im|des|anti|no |sin ']
  idiom: ['buen día|buenos días|buenas tardes|buenas noches', 'cuánto tiempo|siempre que|por qué no|cómo no|no solo|no estoy segur[oa]|no veo la hora|no hay problema|sin problemas?|no pasa nada|no (?:te preocupes|se preocupe)|sin embargo|sin duda|sin falta|buen(?:os)? días?|buenas (?:tardes|noches)']
  "and": ['y|e|o|u|ni|&']
  by: ['en|por']
  "or": ['o|u']
  concludes: ['así que|entonces|por eso|por lo tanto|o sea que']
  contrast: ['pero|sino|sin embargo|aunque|solo que|solo|porque']
  replaces: ['solo|solamente|únicamente|mejor|en su lugar|cambi\w+|que sean?|reempla[zc]\w+|sustitu\w+|deberían? ser']
  changes:
    - 'mal escrit[oa]'
    - '(?:cambi|modific|reemplaz|actualiz|edit|reprogram|reagend|aplaz|posterg|retras|atras|ajust)(?:ar|a|e|emos)(?:me|nos)?(?:l[oa]s?)?|cambio|modifique|reemplace|actualice|adelant(?:ar|a)(?:l[oa])?|sustitu\w+|pospon\w*'
    - '(?:mover|mueve|mueva|mové|corregir|corrige|corrija|corregí)(?:me)?(?:l[oa])?|pas(?:ar|a|e)l[oa]|pasar (?:mi|la|el)|diferente|distint[oa]|otr[oa]|equivocad[oa]|incorrect[oa]|está mal'
  is: ['ahora es|es ahora|se llama|se escribe|(?:debe|debería|tiene que|va a) ser|será|sería|que sea|es|son|era|como|al?|del?']

  # "Sí" is anchored, since it reads the same as "si" (if).
  answer_yes:
    - '(?:claro|creo|me temo|pues|parece) que sí|sí+(?=\s*(?:[,.!;:]|$))|sí(?= (?:sí|claro|señora?|por favor|gracias|pero|y|que|exacto|mucho|bastante|un poco|a veces|siempre)\b)|sí(?= (?:l[oa] )?(?:tengo|tiene|hay|es|está|quiero|hace|funciona)\W*$)|sip|ajá'
    - '(?:claro|correcto|cierto|verdad|exacto|exactamente|efectivamente|seguro|por supuesto|desde luego|vale|dale|así es|eso es|es (?:cierto|verdad|correcto))(?=\W*$|,)|afirmativo|👍'
  unsure:
    - 'no (?:lo )?sé(?=\s*(?:[,.!;]|$)| (?:si|qué|cuál|cuándo|cómo|dónde|cuánt[oa]s?|bien|decir\w*|la verdad|exactamente)\b)|no (?:lo )?recuerdo|no me acuerdo|no (?:sabría|puedo|podría) decir\w*|no estoy (?:muy |del todo |tan )?segur[oa]|no lo tengo claro|(?:no tengo )?ni idea|no tengo idea|quién sabe'
    - 'lo (?:olvidé|he olvidado)|se me (?:olvidó|ha olvidado)(?=\W*$)|difícil (?:de )?(?:decir|saber)(?:lo)?|no (?:lo )?he (?:mirado|revisado|comprobado|probado)|no me (?:fijé|he fijado)|^\W*(?:quizás?|tal vez|a lo mejor|puede ser|capaz|posiblemente|no aplica|paso|saltar|omitir|siguiente(?: pregunta)?)(?:,? por favor)?\W*$'
  stops: ['(?:parar|para|pare|paremos|terminar|terminemos)(?: aquí| acá| ya)?|detener|detente|finalizar|alto ahí|(?:ya )?basta|(?:ya es )?suficiente|stop']
  result: ['resultados?|conclusión|veredicto|diagnóstico|preguntas|parar']
  reports: ['resuelto|resolvió|solucion(?:ado|ó)|arregl(?:ado|ó)|funcion(?:a|ó|ado|ando)|sirvió|servido|ayudó|sigue|todavía|aún|sin (?:suerte|cambios)']
  another_time: ['otr[oa] (?:momento|año|época|fecha)|(?:año|fecha) (?:equivocad[oa]|distint[oa]|diferente|está mal)|no (?:entonces|(?:fue )?(?:en )?ese año|en (?:ese momento|esa época))|antes|después|más tarde']
  last_answer: ['quise decir|quería decir|(?:mi |la )?(?:última (?:respuesta|pregunta)|(?:respuesta|pregunta) anterior)(?: debería ser| era| es)?|la anterior(?: era| es)?']
  revises: ['en realidad|qu(?:ise|iero|ería) decir|mejor dicho|perdón|perdon[ae]|disculp[ae]|uy|ups|esper[ae]|corrección|corrijo|por error|me (?:equivoqué|he equivocado|confundí)|debería (?:ser|decir|haber sido)|pensándolo (?:bien|mejor)|resulta que|^\W*(?:por favor,? )?(?:cambia|cambie|corrige|corrija|corregí)']
  reasks: ['cambi(?:ar|a|e)|corregir|corrige|corrija|corregí|repetir|repite|repita|me equivoqué|(?:volver|vuelve|vuelva|volvé) a|pregúnt[ae]me(?: de nuevo| otra vez)?|retir(?:ar|a|o)|(?:quit|borr|olvid|ignor)(?:ar|a|e)']
  withdraws: ['(?:quit|elimin|borr|descart|ignor)(?:ar|a)(?:l[oa])?|(?:quít|elimín|bórr|descárt|ignór)el[oa]|^\W*(?:quite|elimine|borre|descarte|ignore|retira)|olvida|olvídate del?|no (?:cuentes|cuente|tengas? en cuenta)']
  unhappened: ['(?:nunca|no) (?:pasó|ocurrió|sucedió)']
  limit_before: ['antes del?|después del?|anterior al?|posterior al?']
  limit_after: []
  picks: ['un[oa]|me quedo con|nos quedamos con|vamos con|elijo|elige|elegir|escojo|escoge|prefiero|probemos|adopt(?:ar|a|o)']
  dated_as: ['(?:fue|fueron|era|ocurrió|pasó|sucedió|sido)(?: (?:en realidad|realmente|en|el|hacia|allá|por))*']
  incidental: ['mis?|nuestr[oa]s?|sus?|con|para|por|a causa del?|debido al?|tras|después del?|antes del?|durante|mientras|desde']
  refuses_date: ['(?:no fue|no|en (?:vez|lugar) de)(?: en el| en| el| hacia)?']
  about_when: ['pasó|ocurrió|sucedió|allá|más o menos|aproximadamente|alrededor|por ahí|año|mes|época|momento|creo|recuerdo|me acuerdo|se me ocurre|de memoria|ahora mismo|seguro|exactamente']
  afterwards: ['luego|después|más tarde|entonces|al final']
  latest_event: ['últim[oa]|anterior|acontecimiento|evento|suceso|dije|conté']
  someone_else: ['(?<!con )(?<!y )(?<!a )mis? (?:madre|mamá|padres?|papás?|hij[oa]s?|herman[oa]s?|abuel[oa]s?|amig[oa]s?|espos[oa]|marido|mujer|pareja|novi[oa]) (?:se \w+|tuvo|fue|estuvo|perdió|dejó|empezó|consiguió|terminó|murió|falleció|enfermó|nació)']
  incidental_after: []
  unfulfilled: ['casi(?! \d)|por poco|(?:iba|íbamos) a|a punto de|(?:pensaba|planeaba|quería|esperaba) \w+[aei]r(?:me|nos)?(?<!decir)']
  next_event: ['y|e|luego|después de eso|después(?! del?\b)|también|además']
  same_time: ['y|e|también']
  none_of: ['no hay más|ningun[oa]|ningún|no|cero|nada|ausente|nunca|jamás|sin']
  once: ['una (?:sola )?vez']
  auxiliary: []
  so_far: ['he|ha|han|hemos|había|llev(?:o|a|an|amos)|desde hace']
  mistaken: ['cont[eé] mal|me equivoqué', 'mal escrit[oa]', 'mal|incorrect[oa]|equivocad[oa]|equivoqué|error|errata']
  untried: ['no (?:l[oa] )?(?:he (?:mirado|revisado|comprobado|probado|medido|intentado)|miré|revisé|comprobé|probé|medí|intenté)|no me (?:fijé|he fijado)']
  twice: ['dos veces']
  times: ['veces|vez', 'x']
  every: ['cada|tod[oa]s l[oa]s']
  every_other: ['un \w+ sí y otro no|por medio']
  half_a: ['medi[oa]']
  a_few: ['un[oa]s (?:poc[oa]s|cuant[oa]s)|poc[oa]s|vari[oa]s|algun[oa]s|un par(?: de)?']
  an: ['una?|cada|por|al|a la']
  above: ['más de|mayor (?:de|que)|por encima del?|superior a|al menos|por lo menos|como mínimo|>']
  below: ['menos de|menor (?:de|que)|por debajo del?|inferior a|ni siquiera|no llega a|casi|como (?:mucho|máximo)|hasta|<']
  above_after: ['\+|o más|y pico|y tantos|en adelante|para arriba']
  below_after: ['(?<!más )o menos|para abajo']
  glue:
    - el|la|los|las|lo|un[oa]s|una?|algún|algun[oa]s?|mis?|tus?|sus?|nuestr[oa]s?|est[eoa]s?|es[eoa]s?|yo|ella|ell[oa]s|me|nos|se|les?|del?|al?|por|para|desde|que
    - es|son|soy|estoy|están|era|fue|estaba|ser|estar|sido|hay|había|he|ha|han|hemos|tengo|tienen?|tenía|pueden?|puedo|siguen?|parecen?|hacen?|haciendo|queda|quedó
    - muy|realmente|bastante|demasiado|tan|solo|también|todavía|aún|ya|incluso|siempre|a menudo|a veces|constantemente|ligeramente|poco|algo|mucho|como|de repente
  perceives: ['oigo|oye|oí|oído|escuch(?:o|a|é|ado)|veo|ve|vi|visto|not(?:o|a|é|ado)|huele|huelo|siento|siente|encuentro|creo|señal(?:es)?|signos?|rastro|evidente|visible|rar[oa]s?|extrañ[oa]s?|otr[oa]s?|much[oa]s?|más']
  denial: ['ya no|no|nunca(?: más)?|jamás|ningún|ningun[oa]|nada|sin|ni|tampoco|incapaz de|se niega a|dej(?:ó|ado|aron) de']
  no_denial: ['sin (?:parar|cesar|embargo|duda)|no (?:para|deja) de|no importa|nada más']
  denied_after: ['[:?=-]\s*(?:no|ningun[oa]|nada|nunca)(?=\W*$|,)|(?:no(?: hay| tiene| tengo)?|tampoco)(?=\s*(?:[,.;!]|$))|(?:está |ha )?(?:ausente|desaparecido|desapareció)(?=\W*$)']
  # No article or verb, since "no la tengo" and "no es" deny.
  new_statement: ['yo|ella|ell[oa]s|nosotr[oa]s|mis?|eso|esto']
  locates: ['en|desde|por']
  is_fine: ['(?:todavía |aún |sí )?(?:están?|van?|andan?|funcionan?|parecen?|se ven?) (?:bien|normal|perfectamente)|(?<!no )funcionan?(?=\W*$)']
  unreal: ['se supone que|debería|podría|puede que|quizás?|tal vez|(?<!incluso )(?<!que )si(?= \w)(?! (?:que|tengo|tiene|hay)\b)|en caso de|me preocupa|temo|miedo|solía|va a|a punto de|apenas|casi no|casi nunca|rara vez|tarda (?:mucho|una eternidad)|le cuesta|solo cuando']
  concedes: ['(?:suficiente|bastante),? pero']
  ceases: ['silencios[oa]|en silencio|se (?:detiene|para|calla|va|quita)|desaparece|cesa|bien|ok']
  whenever: ['cuando|cada vez que|siempre que|mientras|al(?= \w+[aei]r\b)']
  whenever_after: []
  aspect: []
  presupposes: ['por qué|cómo es que|(?:cómo|qué|dónde)(?=[^?]*\?)']
  conjunction: ['y|e|o|u|cuando|mientras|si|así que|desde que|después de|antes de|hasta|a menos que|con|además|luego|entonces']
  denied_too: ['o|u|ni']
  judges: ['problemas?|fall[oa]s?|avería|rot[oa]|dañad[oa]|averiad[oa]|descompuest[oa]|muert[oa]|apagad[oa]|mal|mal[oa]|bien|buen[oa]|ok|normal|sobre']
  vague_answer: ['a?normal|ausente|presente|ningun[oa]|nada|otr[oa]s?|amb[oa]s|tod[oa]s?|algo|algun[oa]s?|baj[oa]|medi[oa]|median[oa]|alt[oa]|pequeñ[oa]|chic[oa]|grande|cort[oa]|larg[oa]|buen[oa]|mal[oa]|bien|mal|leve|grave|ok|encendid[oa]|apagad[oa]|nuev[oa]|viej[oa]|izquierd[oa]|derech[oa]|siempre|nunca|a veces|a menudo|sí|no|un[oa]|igual|diferente|distint[oa]|desconocid[oa]|\w|[\d.,]+']

  leads_to_a_question: ['^\W*y|por favor|(?:me )?(?:puedes|podrías) (?:decir|indicar|contar)(?:me)?|dime|cuéntame']
  asks:
    - qué|cuál(?:es)?|cuándo|dónde|quién(?:es)?|cómo|cuánt[oa]s?|es|son|era|fue|sería|está|están|hay|has?|han|tienes?|puedes?|podrías?|debo
    - yo|me|te|tus?|se|lo|le|algo|algún|algun[oa]|alguna vez|más|por favor|decir(?:me)?|dirías|quieres|gustaría|prefieres|viene|va|conviene|bien|mejor|pasa|ocurre|not(?:as|ado)|ves|oyes
  links: ['el|la|los|las|una?|est[eoa]|es[eoa]|del?|al?|en|para|por|desde|con|sobre|hacia|durante|o|u|que']
  connects: ['sí|no|sin embargo|lamentablemente|por desgracia|lo siento|además|también|de lo contrario|eso sí|en cambio|por ejemplo|en resumen|en general']
  new_clause: ['y|pero|así que|porque|ya que|puesto que|mientras|lo cual|ahora que']
  particular: ['yo|me|mis?|te|tus?|tuy[oa]s?|contigo|he|has|hemos|tienes(?! que)|tendrás|recibirás|estás|ha sido|han sido|ha quedado|ahora|ya|acabo de|acabamos de']
  completed: ['\w{2,}(?:ad|id)[oa]s?(?<!cada)(?<!nada)|hech[oa]s?|puest[oa]s?|resuelt[oa]s?|devuelt[oa]s?|list[oa]s?|complet[oa]s?|definitiv[oa]|quedó|hice|con éxito|correctamente']
  supposes: ['si(?= \w)|una vez que|cuando|siempre que|después de|antes de|hasta que|a menos que|salvo que|mientras|en cuanto|en caso de|tan pronto como']

  filler:
    - 'd|q|x|pa'
    - por favor|muchas gracias|en realidad|de nuevo|otra vez|tal vez|a lo mejor|o sea|a ver|más bien|de acuerdo|acerca del?|hace falta
    - el|la|los|las|lo|un[oa]s|una?|al|del|est[eoa]s?|es[eoa]s?|aquel|aquell[oa]s?|aquí|acá|ahí|allí|allá|algún|algun[oa]s?|algo|cualquier
    - yo|me|mis?|conmigo|tus?|ti|contigo|vos|usted(?:es)?|uds?|ellas?|ellos?|nosotr[oa]s|vosotr[oa]s|nos|os|les?|se|sus?|nuestr[oa]s?|vuestr[oa]s?|mí[oa]s?|tuy[oa]s?|suy[oa]s?
    # Only before a verb, since "té" reads the same.
    - 'te(?= (?:l[oa]s?|he|ha|pido|digo|dije|doy|paso|parece|agradezco|escribo|mando|envío|puedo|voy|va|viene|gusta\w*|importa|llamas)\b)'
    - a|ante|con|de|desde|en|entre|hacia|hasta|para|pa|por|según|sobre|tras|y|e|o|u|pero|sino|pues|entonces|así|si|que|q|como|porque
    - ser|soy|eres|sos|es|somos|sois|son|era[sn]?|fue|fueron|será[sn]?|seremos|sería(?:n|mos)?|sea[sn]?|sido|siendo|estar|estoy|estamos|estáis|están|estaba[sn]?|estará|estaría|estén
    - haber|he|has|ha|hemos|habéis|han|hay|había|habrá|habría|haya|tener|tengo|tiene[sn]?|tenés|tenemos|tenéis|tenía|tendría[sn]?|tenga[sn]?
    - poder|puedo|puede[sn]?|podés|podemos|podéis|podría(?:s|n|mos)?|pueda[sn]?|pudiera|debo|debe[sn]?|debemos|debería(?:s|n|mos)?|ir|voy|va[sn]?|vamos|vais|iba|vaya
    - querer|quiero|quiere[sn]?|querés|queremos|queréis|quería(?:mos)?|querría|quisiera|quisiéramos|quise|necesit(?:ar|o|as?|an|amos|aba|aría|aríamos)|dese(?:o|a|amos|aría)|gust(?:an?|aría)|encantaría|apetece|prefier(?:o|es?)|prefer(?:ís|imos|iría)
    - creo|pienso|supongo|decir|digo|dije|dicho|hacer(?:me|l[oa])?|hago|hace[sn]?|hacemos|haz(?:me|l[oa])?|haga(?:me|l[oa])?|hace(?:me|l[oa])|pon(?:er|go|e|es|ga|gan)?(?:me|nos|le|l[oa])?|dar(?:me|nos)?|da(?:s|n|me|nos)?|deme|denme
    - (?:cambi|us|tom|dej|seleccion|anot)(?:ar|a|e|emos)(?:me|l[oa])?|apúnt(?:ar|a|e)me|actualiz(?:ar|a)|probar|probemos|coger|elegir|elijo|elige|elija|elegí|escoger|escojo|añad(?:ir|e|a|í)(?:me|le)?|agreg(?:ar|a|ue)(?:me|le)?|olvidé|mover|mueve|pasar|quedo|queda
    - porfa(?:vor)?|porfis?|xfa|gracias|ok(?:ay|ey)?|vale|dale|sip|no|nop|bueno|ah|oh|eh+|em+|mm+|uy|ups|oye|oiga|che|mira|mire|perdón|perdon[ae]|disculp[ae]|realmente|solo|solamente|nomás|también|además|quizás?|probablemente|esper[ae]|ya|ahora
    - bien|genial|perfecto|estupendo|mejor|suena|parece|sirve|viene|conviene|cuál|claro|hola|buenas|muy|tan|todo
  lead_in:
    - 'resulta que'
    - sí|sip|no|ok|okay|vale|dale|claro|bueno|pues|ah|oh|eh+|em+|mm+|entonces|y|pero|en realidad|perdón|por favor|quizás?|tal vez|a lo mejor|solo|hola|gracias|mira|mire|a ver|o sea
    - (?:yo )?(?:creo|pienso|supongo|diría|dije) que|qu(?:ise|iero) decir|es que|se llama|(?:eso |esto )?(?:es|era|será|sería)|debería ser|que sea|cámbi[ae]l[oa] (?:a|por)
    - qué tal|digamos|pongamos|vamos con|me llamo|mi nombre es|llám[ae]me|llám[ae]l[oa]|pon(?:e|ga)?(?:le)?|usa|use|prueba con
  short_lead_in:
    - yo|nosotr[oa]s|soy|somos|estoy|estamos|quiero|queremos|quisiera|quería|(?:me|nos) (?:gustaría|gusta|encanta|apetece)|se me antoja|tengo ganas de|necesit(?:o|amos)|prefiero|preferiría|puedes?|podés|podrías?|busco|buscamos|buscando|buscar|mejor
    - voy|vamos|ir|comer|tomar|visitar|salgo|salimos|saliendo|viaj(?:o|amos|ar)|vivo|vivimos|queda|está|(?:enví|mánd)[ae]l[oa]|a nombre de|al?|para|en|desde|hacia|hasta|cerca del?|por|con|del?|una?|algo (?:como|de)|algo|tipo de|llamad[oa]
  tail:
    - 'por favor|porfa(?:vor)?|(?:muchas )?gracias|(?:yo )?creo|supongo|si (?:es posible|se puede|puede ser|puedes?|podés)|quizás?|tal vez|en su lugar|para mí|de preferencia|preferiblemente|mejor|entonces|nomás|hoy|esta noche|y|o|también'
    - '(?:estaría|sería|está|suena|me parece|me (?:va|viene|vendría|queda)) (?:muy )?(?:bien|genial|perfecto|ideal)|me (?:sirve|vale)'
  short_tail: ['en|al?|para|desde|por|con|del?|el|la|los|las|una?|zona|tipo|estilo']
  dubs: ['us(?:ar|a|e)|pon(?:er|e|ga)?(?:le)?|(?:guard|anot|apunt)(?:ar|a|e)|marca|marque|escrib(?:ir|e|a|í)']
  as_the: ['(?:como|para) (?:el|la|su|mi)|como']
  # In Spanish these begin the name of a street.
  street: ['calle|avenida|avda|av|paseo|plaza|pza|carretera|ctra|carrera|cra|camino|calzada|bulevar|blvd|jirón|travesía|glorieta|rambla|callejón']
  staff: ['personas?|human[oa]s?|agentes?|operador\w*|asesor\w*|alguien|encargad[oa]|responsable|emplead[oa]s?|gerente|dueñ[oa]|jef[ea]|supervisor\w*|representante|recepci\w+|ejecutiv[oa]|equipo|personal|atención al cliente|servicio al cliente|soporte|gente|carne y hueso|robot|bot|máquina|llám[ae]n?me|me llam[ae]n?']
  goes_back: ['deshac\w+|deshaz\w*|deshaga|retroced\w+|volver|vuelve|vuelva|volvamos|regres\w+|anterior|últim[oa]|revert\w+|revierte|paso']
  measured_in: ['de']
  street_address: ['\d{1,2} de (?:mayo|julio|septiembre|octubre|noviembre) (?!(?:19|20)\d\d)\d{3,4}', '(?:calle|avenida|avda\.?|av\.?|plaza|paseo|carrera|carretera|camino|ronda|pasaje|bulevar|c/) ?(?:[a-z]+ ){0,4}?[a-z]+,? (?:n[o°]\.? ?|número |#)?\d{1,5}[a-z]?(?:, \d{1,2}\.?[o°a](?: ?[a-h]\b)?)?(?:, \d{5} [a-z]{3,})?']
  name_link: ['del|de|la|las|los|el|y|da|di|van|von']
  generic: ['tienen?|es|son|está|hay|necesita|quiere|incluye|con|si|valor|número|texto|id']

ordinals: {primero: 1, primera: 1, primer: 1, 1º: 1, 1ª: 1, 1ro: 1, 1ra: 1, segundo: 2, segunda: 2, 2º: 2, 2ª: 2, 2do: 2, 2da: 2,
  tercero: 3, tercera: 3, tercer: 3, 3º: 3, 3ª: 3, 3ro: 3, 3ra: 3, cuarto: 4, cuarta: 4, 4º: 4, 4ª: 4, quinto: 5, quinta: 5, 5º: 5, 5ª: 5,
  sexto: 6, sexta: 6, 6º: 6, 6ª: 6, último: -1, última: -1, penúltimo: -2, penúltima: -2}

synonyms:
  - [pequeño, pequeña, chico, chica]
  - [mediano, mediana]
  - [urgente, cuanto antes, lo antes posible, de inmediato]
  - [interior, dentro, adentro]
  - [exterior, fuera, afuera, al aire libre]
  - [para llevar, para recoger, para retirar]
  - [a domicilio, delivery]
  - [ida y vuelta, viaje redondo]
  - [principiante, novato, novata]
  - [mensual, cada mes, todos los meses, una vez al mes]
  - [semanal, cada semana, todas las semanas, una vez por semana]
  - [anual, cada año, todos los años, una vez al año]
  - [coche, carro, auto, automóvil]
  - [móvil, celular]
  - [ordenador, computadora, computador]
  - [zumo, jugo]
  - [billete, boleto, pasaje]
  - [aparcamiento, estacionamiento, parqueadero]
  - [nevera, refrigerador, frigorífico, heladera]

kinds:
  people:
    named: grupo|personas?|invitad[oa]s|comensales|huéspedes|pasajer[oa]s|asistentes|viajer[oa]s|participantes|plazas|asientos|entradas|boletos|billetes|pax
    before: mesa para|grupo de|(?:sitio|lugar) para|somos|seremos|seríamos|vamos a ser|para
    after: personas?|invitad[oa]s?|comensales|huésped(?:es)?|adult[oa]s?|niñ[oa]s?|pax|pasajer[oa]s?|viajer[oa]s?|plazas?|asientos?|entradas?|boletos?|billetes?|asistentes?
  year:
    named: año
    before: en|del?|desde|año
  age:
    named: edad
    before: edad de|tengo|tiene|cumple
    after: 'años?(?: de edad)?|añitos'
  amount:
    named: importe|monto|precio|cost[eo]|presupuesto|total|suma|tarifa|cuota|salario|sueldo|ingresos|depósito
    before: pagar|paga|pago|enviar|envía|transferir|transfiere|gastar|cuesta|presupuesto de|hasta|menos de
  origin:
    named: origen|desde|procedencia|recogida|retiro|inicio|entrada|ida|check[ -]?in|(?<!fecha de )(?<!hora de )(?<!día de )salida
    before: desde|a partir del?|(?:salgo|salimos|saliendo) del?|entre|entrando|entrada|del?
    frame: "(?:desde|de) (?!(?:ida|vuelta|acuerdo|nuevo|las?) )(?P<value>[a-z.'-]+(?: (?!de |desde )[a-z.'-]+){0,2}?) (?:a|hasta|hacia)(?= (?!las? ))"
    proper: true
  destination:
    named: destino|hasta|destinatari[oa]|beneficiari[oa]|devolución|fin|vuelta|regreso|check[ -]?out|llegada
    before: hasta|hacia|rumbo a|con destino a?|visitar|volviendo|regresando|vuelta|regreso|al?
    frame: "(?:desde|de) (?!(?:acuerdo|nuevo|las?) )(?:(?!y )[a-z.'-]+ ){1,4}?(?:a|hasta|hacia) (?!las? )(?P<value>[a-z][a-z .'-]{1,30})"
    proper: true
  place:
    named: ciudad|pueblo|localidad|municipio|ubicación|zona|región|provincia|país|barrio|colonia|comuna|lugar|distrito|dónde
    before: en|cerca del?|alrededor del?|por
    frame: "(?:en|cerca del?) (?P<value>[a-z][a-z .'-]{1,30})"
    proper: true
  venue:
    named: restaurante|hotel|local|tienda|sucursal|sede|cine|teatro|clínica|ubicación|dirección|empresa
    before: en|llamad[oa]|se llama
    proper: true
  person:
    named: '^(?:(?:tu|su|el) )?(?:nombre(?: completo| y apellidos?| de (?:contacto|pila)| del? (?:la )?(?:cliente|paciente|huésped|titular))?|apellidos?)$|^(?:cliente|paciente|huésped|titular)$'
    before: me llamo|mi nombre es|soy|a nombre de|le habla|llám[ae]me
    frame: "(?:me llamo|mi nombre es|a nombre de) (?P<value>[a-z][a-z .'-]{1,30})"
    proper: true
  title:
    named: título|nombre
    also_called: título
    before: llamad[oa]|titulad[oa]|se llam[ae]|con el (?:título|nombre)
  phone:
    named: 'teléfono|móvil|celular'
    also_called: 'tel|tlf|teléfono|móvil|cel|celular|whatsapp'
  address:
    named: dirección(?! (?:de correo|de e-?mail|electrónica|web))|domicilio|calle
  prose:
    named: descripción|detalles?|avería|fall[oa]|problema|incidencia|motivo|razón|notas?|mensaje|comentarios?|observaciones|resumen|opinión|pregunta|consulta|síntomas?|queja|reclamo|reclamación|texto|petición|solicitud|instrucciones|indicaciones|por qué|propósito|tema|asunto
    prose: true

background:
  - qué tiempo va a hacer mañana
  - cuéntame un chiste
  - quién ganó el partido de anoche
  - cuál es la capital de Australia
  - cuánto mide el río más largo del mundo
  - escríbeme un poema sobre la lluvia
  - cómo se hace el arroz con leche
  - pon algo de música
  - qué sentido tiene la vida
  - traduce esta frase al italiano
  - cuántos continentes hay
  - quién es el presidente
  - quiero aprender a bailar salsa
  - me ayudás con la tarea de matemáticas
  - necesito unos zapatos nuevos
  - recomiéndame una buena serie
  - por qué el mar es salado
  - cómo quito una mancha de vino del mantel
  - qué hora es
  - mi gato no deja de maullar por la noche
  - en qué año llegó el hombre a la Luna
  - escribe una función en python que ordene una lista
  - quisiera pedir una pizza
  - apaga la luz, por favor
  - muéstrame los resultados de la lotería
  - dónde encuentro un buen dentista
  - eres un robot
  - me aburro muchísimo
  - cuánto pesa una ballena
  - puede reservarme un vuelo
  - asdf qwer zxcv
  - hola, qué tal
  - muchísimas gracias
  - sí, así está bien
  - no, eso está mal
