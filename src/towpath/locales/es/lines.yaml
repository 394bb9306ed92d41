# Model-written. The keys are those of ../en/lines.yaml.
marks:
  harmless:
    - por cierto|de momento|por ahora|por favor|si (?:se puede|es posible|puede ser|puedes?|podés)|un poco|en total|total|más o menos|(?:al|del|(?:a|de|en) (?:el|la|mi|nuestr[oa]|est[ea]|es[ea])) (?:pedido|orden|lista|cesta|canasta|carrito|reserva|alquiler)
    - '(?:un[oa]s|como|alrededor de|aproximadamente)(?= (?:\d+|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|doce|quince|veinte)\b)'
    - '(?:es|son) demasiad[oa]s?|(?:y )?nada más(?=\W*$)|(?:no más|nomás)(?=\W*$)|eso es todo'
    - ric[oa]s?|famos[oa]s?|delicios[oa]s?|de siempre|habitual|estándar|normal(?:es)?|porfa(?:vor)?|porfis?|xfa|gracias|piezas?|unidad(?:es)?|uds?|cantidad|número|tamaño|talla|talle|x
  unasked: ['(?:no|nunca|no hace falta|no hay que) (?:que )?(?:me )?(?:l[oa]s? |le )?(?:(?:quit|elimin|borr|cancel|anul|cambi)(?:ar|es|e|en)|sa(?:car|ques?)|to(?:car|ques?)|(?:añad(?:ir|as?)|agreg(?:ar|ues?))(?: más)?)|la próxima vez|para la próxima|otro día|en otro momento|quizás? (?:luego|después|más tarde)']
  clears: ['(?:(?:borr|quit|elimin|vaci|limpi)(?:ar|a|e)|sac(?:ar|a)|saque)(?:lo)? (?:todo(?: eso)?|(?:toda )?(?:la|mi) (?:lista|cesta|canasta)|(?:el|mi) carrito)(?! menos| excepto| salvo| el\b| lo\b)|(?:olvid[ae]|olvídate de|ignor[ae]) todo(?: eso)?(?! menos| excepto| salvo)']
  nothing_else: ['ninguna otra cosa|(?:(?:quit|elimin|borr|cancel|olvid)(?:ar|a|e)|saca|saque) (?:el resto|(?:todo )?lo demás|l[oa]s demás|l[oa]s otr[oa]s)|nada de lo demás']
  only: ['(?:(?:(?:quit|elimin|borr|cancel)(?:ar|a|e)|saca|saque) )?(?:todo|nada) (?:menos|excepto|salvo)|nada más que|(?:dej[ae](?:me)? )?(?:(?<!café )solo|solamente|únicamente)']
  mistaken: ['equivocad[oa]s?|por (?:error|equivocación|accidente)|sin querer']
  correction: ['no,? esper[ae]|esper[ae],? no|no,? perdón|no(?=[,.!]| mejor | que sean? )|en realidad|qu(?:ise|iero|ería) decir|mejor dicho|dije|digo|perdón|perdon[ae]|disculp[ae]|uy|ups|esper[ae]|pensándolo (?:bien|mejor)|o mejor|me equivoqué']
  instead_of: ['en (?:vez|lugar) del?|no(?= (?:el|la|los|las|una?|\d+|dos|tres|cuatro|cinco|seis) (?!quiero|necesito))']
  instead: ['en su lugar|más bien|mejor']
  vague: ['(?:la misma cantidad|lo mismo) de|(?:\d+|dos|tres|cuatro|cinco|seis) \w+s de (?:\d+|dos|tres|cuatro|cinco|seis|diez|doce)|(?:por|para) cada|un[oa]s (?:poc[oa]s|cuant[oa]s)|vari[oa]s|algun[oa]s|un montón de|much[oa]s|\d+ ?(?:o|u|-) ?\d+|(?:un[oa]?|dos|tres|cuatro|cinco|seis|siete) [ou] (?:dos|tres|cuatro|cinco|seis|siete|ocho)']
  twice: ['el doble(?: del?)?|dupli(?:car|ca|que)(?:l[oa]s?)?']
  removes:
    - '(?:ya )?no (?:l[oa]s? )?(?:quiero|queremos|necesito|necesitamos|pedí|he pedido|voy a (?:querer|necesitar|llevar))(?: más)?|(?:ya )?no (?:me |nos )?(?:hacen? falta|pongas?|traigas?|mandes?)|no más(?= \w)|nada de|sin(?! problema| prisa| apuro| falta| embargo)|ni'
    - '(?:quit|elimin|borr|cancel|anul|descart|tach)(?:ar|a|e|en)(?:me|le)?(?:l[oa]s?)?|(?:saca|saque)(?:me|le)?(?:l[oa]s?)?|sacar(?= (?:el|la|los|las)\b)|suprim(?:ir|e|a)|olvida|olvíd(?:ate|ese) del?|dej(?:ar|a|e) (?:fuera|afuera)'
  removed: ['(?:fuera|afuera|ya no|no|tampoco)(?=\s*(?:[,.;!]|$))|(?:ya )?no (?:es|son) necesari[oa]s?|sobran?']
  less: ['(?:reduc(?:ir|e|í)|reduzca|baj(?:ar|a|e)|disminu(?:ir|ye|ya))(?= [^,.]{1,40} en (?:\d|un|dos|tres|cuatro|cinco|seis))|rést(?:ar|a|e)(?:le)?|de más|(?<!al )(?<!lo )(?:de )?menos']
  more: ['(?<!no )(?<!nada )(?<!de )(?<!no quiero )(?<!no necesito )más(?! bien| tarde| grandes?| pequeñ| chic)|(?<!ninguna )(?<!los )(?<!las )otr[oa]s?|extras?|adicional(?:es)?|(?:aument(?:ar|a|e)|sub(?:ir|e|a|í))(?= [^,.]{1,40} en (?:\d|un|dos|tres|cuatro|cinco|seis))']
  adds: ['(?:añad(?:ir|e|a|í)|agreg(?:ar|a|ue)|súm(?:ar|a|e)|inclu(?:ir|ye|ya|í)|met(?:er|e|a))(?:me|le|nos)?|también|además|(?:se )?me olvid(?:é|ó|aba)(?: del?)?|olvidé|me faltan?']
  keeps: ['(?:mantener|mantén|mantenga|mantené|conserv(?:ar|a|e))(?:l[oa]s?)?|(?:dej[ae](?:l[oa]s?)? )?(?:como están?|tal cual)|están? bien|se quedan?']
  changes: ['(?:cambi|reemplaz|actualiz|aument|baj|ajust)(?:ar|a|e)(?:me)?(?:l[oa]s?)?|reemplace|actualice|sustitu(?:ir|ye|ya|í)(?:l[oa]s?)?|sub(?:ir|e|a|í)(?:l[oa]s?)?|reduc(?:ir|e|í)|reduzca|que sean?|(?:deberían?|tienen? que) ser|déj[ae]l[oa]s? en']
  becomes: ['->|a(?= (?:\d{1,3}|uno|dos|tres|cuatro|cinco|seis|diez)\W*(?:$|[,;]| y\b| por favor))']
  all: ['de cada(?: un[oa])?|cada un[oa]|tod[oa]s|todo|amb[oa]s']
  one_of: ['un[oa](?= de (?:l[oa]s|ell[oa]s|es[oa]s|est[oa]s|mis)\b)']
  first: ['primer[oa]?(?= (?:artículo|línea|cosa|producto))|(?<=el |la |lo )primer[oa]']
  last: ['últim[oa](?= (?:artículo|línea|cosa|producto))|(?<=el |la |lo )últim[oa](?! vez)']
  owns: ['ya (?:tengo|tenemos|tiene)|(?:tengo|tenemos)(?! que| ganas)|(?:mis?|nuestr[oa]s?|sus?) propi[oa]s?|compramos|he comprado|ya compré|pedí|encontré|tenía|probé|solía|la (?:última vez|vez pasada)']
  pronoun: ['lo|eso|esto|es[ea]|es[oa]s|este|estos|ell[oa]s']
  definite: ['el|la|los|las|mis?|nuestr[oa]s?']
  joins: ['y|e|&|\+|luego|junto con']
  pivot: ['por|al?|para|con']
  aside: ['en|desde|sobre|porque|ya que|después|antes|cerca|es|era|eran|fue|estaba|estaban']
  wants: ['quiero|queremos|quisiera|quería|querría|necesit(?:o|amos|aría)|gustaría|(?:pon|pone|ponga|da|de|trae|traiga|mánda|mánde|envía|envíe|regála|regále)(?:me|nos)|(?:me|nos) (?:pones?|das?|traes?|mandas?|regalas?)|pon|ponga|poné|llevo|llevar|tomar|pedir|pido|ordenar|encargar|comprar']
by_how_many: '(?:aument|sub|reduc|reduzc|baj|disminu)\w+ (?:[^,.]{1,40} )?en'
either: '[ou](?: (?:un[oa]s|una?|el|la|los|las))?'
meant: 'qu(?:ise|iero|ería) decir|mejor dicho|digo'
pair: 'un par(?: de)?'
plural: '\w{2,}[aeo]s$'
counter: '(?:(?:caja|paquete|bolsa|botella|lata|frasco|tarro|bote|tubo|rollo|saco|docena|pack)s?|(?:raci|porci|cart)(?:ón|ones))(?! de\b)\b'
# Listed, since the "tarta" of "tarta de queso" holds nothing.
container: '(?:(?:caja|paquete|bolsa|botella|lata|frasco|tarro|bote|pote|tubo|rollo|saco|pack|bandeja|vaso|taza|copa|jarra|plato|trozo|pedazo|rebanada|pieza|ramo|manojo|lote)s?|(?:raci|porci|cart)(?:ón|ones)|unidad(?:es)?|orden(?:es)?)(?= de\b)'
no_noun: '\w+(?:mente|ando|iendo)|hoy|mañana|próxim[oa]|fuera|cada|aquí|acá|suficientes?|cuestan?|enviad[oa]s?'
shortens: '(?!)'
stands_for_a_name: 'artículos?|líneas?|cosas?|productos?'
asks: '(?:tiene[sn]?|tenés|tenéis|vende[sn]?|vendéis|hay|(?:te|les?|os) quedan?)|cuánt[oa]s?|precio del?|qué precio|a cómo'
gives_up: '(?:no,? )?(?:mejor )?(?:(?:dej|quit|olvid|borr|elimin|cancel|ignor|sac|salt)(?:ar|a|e)(?:l[oa]s?| eso| ese| esa)?|olvídate)|no incluirlo|no importa|no (?:te preocupes|se preocupe)|ningun[oa](?: de (?:est[oa]s|es[oa]s|ell[oa]s))?|nada'
a_count: 'cantidad|cant|unidades|cuánt[oa]s|número'
no_count: '\b(?:edad|talla|talle|tamaño|año|precio|cost[eo]|días?|noches?|horas?|ancho|alto|altura|piso|planta|asiento|habitación|sala)\b'
