# Model-written. The keys are those of ../en/phrases.yaml.
phrases:
  list_separator: ", "
  sentence_separator: " "
  range_separator: " a "
  moment: "{day}, {time} ({zone})"
  stated: "{text}"

  abilities: "Puedo ayudarte con esto:\n\n{tasks}"
  and_more: "y {count} más"
  started: [Puedo ayudarte con eso., "Claro, vamos a ello.", Con gusto te ayudo.]
  begun: ["Empecemos con «{task}».", "Entiendo que se trata de esto: {task}."]
  ready: [Esto es lo que tengo., Así lo he entendido., Esto es lo que he anotado.]
  unsure: [Quiero asegurarme de haberlo entendido bien., Eso se puede entender de varias maneras.]
  noted: ["Anotado: {value}.", "Entendido: {value}.", "Gracias, tomo nota: {value}."]
  taken: ["Gracias, ya tengo el dato «{slot}».", "He anotado el dato «{slot}»."]
  changed: ["Queda así, {slot}: {value}.", "Cambio hecho, {slot}: {value}."]
  flagged: ["Tomo nota, {slot}: {value}."]
  cleared: ["He borrado el dato «{slot}».", "He quitado el dato «{slot}»."]
  unchanged: [No ha cambiado nada., Todo queda como estaba.]
  remaining: ["Faltan {count} datos.", "Necesito {count} datos más."]
  remaining_one: [Solo falta un dato., Una cosa más.]
  from_agent: Tu agente ha preparado esta solicitud.
  all_set: [Ya tengo todo lo que necesito., Ese era el último dato.]
  needed: "No puedo seguir sin el dato «{slot}»."
  undone: Lo he deshecho.
  nothing_to_undo: No hay nada que deshacer.

  no_longer_applies: "El dato «{slot}» ya no corresponde, así que lo he quitado."
  no_longer_offered: "La opción «{value}» ya no está disponible en «{slot}»."
  only_option: "En «{slot}» he puesto «{value}», porque es la única opción."
  sign_in: "Primero inicia sesión y luego vuelve a pedírmelo: {task}."
  nothing_stands: No encuentro nada tuyo que se pueda cambiar o cancelar en este momento.
  standing_changed: Eso ha cambiado mientras tanto, así que revísalo de nuevo, por favor.
  edit_again: "Dime otra vez qué hay que cambiar en «{slot}», por favor."
  standing_busy: Eso sigue en proceso, así que todavía no se puede cambiar ni cancelar.
  amended_nothing: No se ha cambiado ni cancelado nada.
  standing_label: Cuál
  no_options: "Con estos datos no hay opciones para «{slot}». Puedes cambiar alguno o cancelar."
  options_unavailable: "No he podido cargar las opciones para «{slot}». Inténtalo de nuevo en un momento."
  unverified: No he podido comprobar estos datos. No se ha perdido nada, así que inténtalo de nuevo en un momento.

  another_task: Eso parece una solicitud distinta.
  switched: "Pasamos a esto: {task}."
  waiting: "Después seguimos con esto: {task}."
  too_many_waiting: "Ya hay varias solicitudes en espera, así que pídeme esta más tarde: {task}."
  next: "Vamos con tu otra solicitud: {task}."
  task_changed: Algo ha cambiado por nuestra parte, así que revisa los datos de nuevo, por favor.
  task_removed: Algo de lo que pediste ya no se ofrece, así que lo he descartado.

  looking: Voy a consultarlo.
  running: Confirmado. Ya me estoy ocupando.
  still_running: Sigo con tu solicitud. El resultado aparecerá aquí.
  saved: Confirmado. Tu solicitud está guardada.
  done: Listo.
  failed: Algo ha fallado mientras lo hacía. Tus datos siguen guardados, así que puedes intentarlo de nuevo.
  deferred: Tu solicitud está guardada. Aún no he podido enviarla, pero seguiré intentándolo. No tienes que hacer nada.
  belated: Tu solicitud anterior ya se ha enviado.
  nothing_to_confirm: Todavía no hay nada que confirmar.
  dropped: De acuerdo, he descartado esta solicitud.
  undo_drop: Si no era tu intención, di «deshacer».
  brought_back: "Volvemos a donde estábamos: {task}."
  nothing_to_drop: No hay ninguna solicitud en curso.
  cannot_amend: Lo siento, desde aquí no puedo cambiar ni cancelar eso.
  complaint_recorded: Ahora mismo nadie puede unirse a este chat, pero he registrado lo que escribiste.
  still_stands: "Lo que confirmaste antes no se ha cambiado ni anulado: {tasks}."
  restarted: Listo. Podemos empezar de cero.

  forbidden: Aquí no puedo hacer eso.
  unsupported: ["Lo siento, con eso no puedo ayudarte.", "Me temo que aquí no puedo ayudarte con eso."]
  no_answer: ["Aquí no tengo respuesta para eso.", "Lo siento, eso no lo sé."]
  unclear: ["Perdona, no te he entendido.", No lo he entendido del todo.]
  ways_out: Puedes elegir o escribir una respuesta, decir «deshacer» o «cancelar», o pedir hablar con una persona.
  offer_person: También puedes pedir hablar con una persona.
  no_person: Ahora mismo nadie puede unirse a este chat. He registrado que pediste hablar con una persona.
  handoff:
    asked: Por supuesto. Paso esta conversación a una persona.
    urgent: Parece urgente, así que he avisado de inmediato para que lo vea una persona.
    passed: "Ya he pasado el aviso. Una persona te responderá aquí o en {contact}."
    here: Ya he pasado el aviso. Una persona te responderá en este chat.
    unclear: Eso no parece un correo electrónico ni un número de teléfono.
    relayed: Mensaje enviado.
    closed: De acuerdo. Vuelves a estar en el chat automático.

  notes:
    silent: ["Las notas que tengo no lo dicen.", "He buscado, pero las notas que tengo no lo dicen."]
    unsupported: ["Eso no aparece en mis notas ni está entre las cosas que puedo gestionar."]
    invite: "Pregúntame lo que quieras sobre {name}. Respondo a partir de sus notas y te muestro la fuente."
    ability: Responder a tus preguntas y mostrarte la fuente
    unsure: ["No sé si tengo la respuesta.", "No he encontrado nada que responda a eso con certeza."]
    none_chosen: Entonces puede que mis notas no lo digan.
    ended: Eso es todo lo que dice esta nota.
    gone: Esa sección ya no está disponible.
    subjects: "Puedes preguntarme por {subjects}."
    subject: "«{name}»"
    other_words: Puedes intentar preguntarlo con otras palabras.
    withheld: Ya no tienes acceso a esta respuesta.
  upload:
    none: Aquí no se pueden enviar archivos.
    empty: Ese archivo está vacío.
    large: "Ese archivo supera el límite de {each} MB."
    pixels: "Esa imagen tiene más de {pixels} megapíxeles. Envía una más pequeña o un JPEG, por favor."
    kind: Ese tipo de archivo no se admite. Envía una imagen JPEG, PNG, WebP o GIF, o un archivo PDF, Word, Excel, CSV o de texto.
    damaged: Esa imagen no se puede abrir. Puede que esté dañada.
    many: "Cada conversación admite como máximo {count} archivos y {total} MB en total."
    full: Ahora mismo no se pueden guardar más archivos. Inténtalo más tarde.
  channel:
    confirm: Di «sí» o dime qué hay que cambiar.
    lost_file: No he podido descargar ese archivo. Puede que sea demasiado grande.
    full: La conversación se había hecho demasiado larga, así que esta es una nueva.
    old_button: Ese botón ya no está en uso.
    unreadable: No puedo leer ese tipo de mensaje. Por favor, escríbelo.
    no_file: Ahora no hace falta ningún archivo. Envíalo de nuevo cuando te lo pida.
    ghost: "Podrías preguntar: «{text}»"
    letters: También puedes responder con una letra.
  mail:
    value: "{label}: {value}"
    handoff: Alguien quiere hablar con una persona
    query: Su mensaje
    previous: "Así estaba antes:"
    visitor: Sesión iniciada como
    receipt: Este mensaje confirma tu solicitud.
    not_you: Alguien indicó esta dirección en nuestro chat. Si no fuiste tú, puedes ignorar este mensaje.
    reply: Respuesta a tu mensaje
    go_on: "Para responder, vuelve al chat. Este enlace es válido durante siete días:\n{link}"
    sign_in: "Para responder, inicia sesión y abre el chat:\n{link}"
  denied:
    needed: Necesitas un código de acceso para usar este chat.
    unknown: No se reconoce este código. Revísalo, por favor.
    expired: Este código ha vencido. Pide uno nuevo, por favor.
    revoked: Este código ha sido revocado.
    role: Tu cuenta no tiene acceso a este chat.
    used_up: Este código se ha agotado. Pide uno nuevo, por favor.
  card:
    agree: Necesito un «sí» claro antes de continuar.
    disagree: Dime qué hay que cambiar.
    unclear: No he entendido qué quieres cambiar. Dime el dato nuevo.
  chat:
    hello: ¡Hola!
    thanks: [De nada., Me alegra poder ayudar.]
    bye: Hasta pronto.
    help: Dime con tus palabras qué necesitas.
    agree: De acuerdo.
    disagree: De acuerdo.
    bot: No hay ninguna persona escribiendo. Soy un sistema de asistencia automático.
    complaint: Lamento que haya pasado esto.
    leaving: Si quieres descartar esta solicitud, di «olvídalo».
    result: El resultado de arriba es lo que mejor encaja con lo que me has contado. No puedo darte más certeza de la que indica.
    long: Es más de lo que puedo leer de una vez. Envíamelo por partes, de unas pocas frases cada una.
    in_part: Es un mensaje largo y solo he podido leer una parte.
    trouble: Algo ha fallado al leer eso. Dímelo de otra forma, por favor.
    wait: Tómate tu tiempo.
    keep: "De acuerdo, se queda como está."
    language: "Aquí no puedo conversar en ese idioma. Puedo hacerlo en: {languages}."

  interview:
    started: [Vamos a ir descartando., Te haré unas preguntas para ir descartando., Vamos a averiguarlo paso a paso.]
    answered: [Gracias., Entendido., Eso ayuda., Anotado., Es bueno saberlo.]
    taken_as: ["Lo tomo como «{answer}».", "Entendido: {answer}.", "Lo anoto como «{answer}»."]
    unknown: ["No pasa nada, eso no cambia las cosas.", "Está bien, podemos seguir sin ese dato.", "No importa, lo dejo de lado."]
    line: "{label} ({shown})"
    heard: ["Anotado: {told}.", "Tomo nota: {told}."]
    revised: ["Lo he cambiado y he vuelto a calcularlo todo: {told}.", "Corregido: {told}."]
    withdrawn: Lo he quitado y he vuelto a calcularlo todo.
    passed: [Está bien., No hay problema., "De acuerdo, lo dejamos así."]
    declined: Por supuesto. No volveré a mencionarlo.
    enough_events: Ya no puedo tener en cuenta más acontecimientos.
    collecting: ["Llevamos {count}, y con unos {aim} hay para empezar.", "Llevamos {count} de los {aim} que necesito, más o menos."]
    varied: [Lo que más ayudaría es un acontecimiento de otro tipo., Ayudaría uno de otro ámbito de tu vida.]
    leads: ["La opción «{candidate}» va primero, con un {support} de respaldo relativo.", "Por ahora, lo que mejor encaja es «{candidate}», con un {support} de respaldo relativo.", "Ahora destaca la opción «{candidate}», con un {support} de respaldo relativo.", "De momento lleva ventaja la opción «{candidate}», con un {support} de respaldo relativo."]
    open: [Todavía no destaca nada., Aún hay varias opciones muy igualadas., Todo sigue abierto.]
    going_on: [Sigamos., Continuemos.]
    stopped: Dejamos aquí las preguntas.
    best: ["Lo que mejor encaja es «{candidate}», con un {support} de respaldo relativo.", "La opción que mejor encaja es «{candidate}», con un {support} de respaldo relativo."]
    alone: "No queda otra opción que una pregunta pueda distinguir de «{candidate}»."
    close: [Estas opciones encajan casi por igual., Las primeras opciones están muy igualadas.]
    checking: "Por ahora nos quedamos con «{candidate}» y lo comprobamos con algo nuevo."
    hit: [Esa comprobación coincide., Eso coincide.]
    miss: [Esa comprobación no coincide., Eso no coincide.]
    unadopted: Tu elección se basaba en las respuestas anteriores, así que vuelve a quedar abierta.
    adopted: "Nos quedamos con «{candidate}»."
    confirmed: "Queda confirmada la opción «{candidate}»."
    so_far: "Por lo que me has contado hasta ahora, lo que mejor encaja es «{candidate}»."
    no_leader: Por lo que me has contado hasta ahora, no destaca nada.
    not_run: No lo he llevado a cabo. Para continuar, di «deshacer».
    refused: Entonces me temo que no lo he encontrado.
    too_few: "Es todo lo que puedo decir por ahora. Para decidir, necesito al menos {events} acontecimientos con fecha, de {topics} tipos distintos. Todavía puedes añadir alguno."
    gate_met: Se cumplen todas las condiciones para confirmar esta opción.
    gate_shut: "La opción está elegida, pero sin confirmar. Todavía falta:\n\n{lacking}"
    unchecked: una comprobación que no se pudo hacer
    consent: tu consentimiento, que te pido al final
    running: Ya me estoy ocupando.
    solved: [Me alegra que haya funcionado., Qué buena noticia.]
    otherwise: "Vamos al siguiente paso: {task}."
    another_task: Eso parece una solicitud distinta. Si cambiamos, se terminan estas preguntas.
    outdated: Parte de lo que me contaste ya no corresponde, así que lo he dejado fuera.
    unavailable: Algo ha fallado por mi parte y no he podido seguir. Lo que me contaste sigue guardado. Inténtalo de nuevo, por favor.
    ways_out: Puedes elegir o escribir una respuesta, decir «no lo sé», «deshacer» o «parar», o pedir hablar con una persona.
  unclear_event:
    undated: "Necesito una fecha para «{quote}». Basta con el año."
    untopical: "Tengo la fecha de «{quote}», pero no sé qué tipo de acontecimiento fue."
    wanted: Bien. Basta con el año.
    future: "«{quote}» está en el futuro, y solo puedo usar lo que ya ha ocurrido."
    early: "«{quote}» es anterior al límite ({origin}: {since}), así que no puede contar."
    origin: la primera fecha posible

  line:
    counted: "{count} × {name}"
    measured: "{count} de {name}"
    detailed: "{name} ({details})"
  assumption:
    value: "Salvo que me digas otra cosa, {slot}: {value}."
    empty: "Supongo que no tienes preferencia en «{slot}»."

  doubt:
    file: "Necesito un archivo para «{slot}». Puedes adjuntarlo, pegarlo o arrastrarlo aquí."
    lines: "No puedo añadir «{quote}» a «{slot}»."
    which_line: "«{quote}» puede referirse a más de una línea."
    no_line: "No encuentro «{quote}» en «{slot}»."
    text: "Necesito unas palabras para el campo «{slot}»."
    choice: "«{quote}» no está entre las opciones para «{slot}»."
    boolean: "Para eso necesito un sí o un no."
    integer: "«{quote}» no es un número entero que me sirva para «{slot}»."
    number: "«{quote}» no es un número que me sirva para «{slot}»."
    money: "«{quote}» no es un importe que pueda usar."
    date: "«{quote}» no es una fecha válida."
    time: "«{quote}» no es una hora válida."
    datetime: "«{quote}» no indica una fecha y una hora válidas."
    email: "«{quote}» no es un correo electrónico válido."
    phone: "«{quote}» no es un número de teléfono válido. Si es de otro país, empieza con + y el código del país."
    url: "«{quote}» no es una dirección web válida."
    pattern: "«{quote}» no tiene el formato adecuado para «{slot}»."
    too_small: "«{quote}» es muy poco: el mínimo para «{slot}» es {min}."
    too_large: "«{quote}» es demasiado: el máximo para «{slot}» es {max}."
    too_early: "«{quote}» es demasiado pronto. Lo más pronto posible: {min}."
    too_late: "«{quote}» es demasiado tarde. Lo más tarde posible: {max}."
    too_many: "Es más de lo que puedo aceptar en «{slot}»."
    currency: "«{quote}» está en otra moneda. Necesito el importe en {currency}."
    unit: "«{quote}» no es el tipo de medida que necesito para «{slot}»."
    zone: "No sé a qué zona horaria corresponde «{quote}». Dime una ciudad o usa tu hora local."
    partial: "Solo he entendido una parte de «{quote}»."
    several: "«{quote}» deja más de una respuesta posible para «{slot}»."
    which_slot: "«{quote}» puede referirse a más de un dato. Si no es para «{slot}», dime para cuál o usa la tarjeta."
    suggestion: "«{quote}» no está entre las opciones, pero hay una parecida."
    day_or_month: "En «{quote}» puede ir primero el día o el mes."
    half_of_day: "«{quote}» puede ser antes o después del mediodía."
    separator: "El separador de «{quote}» se puede leer de más de una forma."
    vague: "Para «{slot}» necesito algo más preciso que «{quote}»."
    weekday: "En «{quote}», el día de la semana y la fecha no coinciden."
    needs_time: "Con «{quote}» tengo el día, pero me falta la hora."
    needs_day: "Con «{quote}» tengo la hora, pero me falta el día."
    skipped_time: "Ese día se adelantan los relojes, así que la hora «{quote}» no existe."
    repeated_time: "Ese día se atrasan los relojes, así que la hora «{quote}» se repite."
    excluded: "Entonces necesito otra respuesta para «{slot}»."
    replace: "Has mencionado «{quote}»."
    reopened: "Cambiemos el dato «{slot}»."

  stem:
    line: "{line}: {stem}"
    line_count: ¿Qué cantidad?
    line_instead: ¿Quieres alguna de estas opciones en su lugar?
    contact_asking: ¿En qué correo electrónico o teléfono podemos contactarte?
    contact_offered: ¿Quieres que se lo pase a una persona y, en ese caso, en qué correo o teléfono puede contactarte?
    person: Lo que escribas ahora le llegará a una persona.
    note: ["¿Te sirve alguna de estas opciones?", "¿Es alguna de estas opciones?"]
    what_to_change: ¿Qué quieres cambiar?
    standing: ¿A cuál te refieres?
    one_note: ¿Te sirve esto?
    task: ["¿A cuál de estas opciones te refieres?", "¿Qué se acerca más a lo que necesitas?"]
    confirm: ["¿Sigo adelante?", "¿Es correcto?", "¿Está todo bien?"]
    switch: "¿Pasamos a «{other}» o terminamos primero con «{current}»?"
    replace: "¿Cambio el dato «{slot}» a «{value}»?"
    reading: "¿A cuál te refieres?"
    needs_time: ¿A qué hora de ese día?
    needs_day: ¿Qué día?
    when: ["¿Cuándo ocurrió?", "¿Cuándo fue, más o menos?"]
    more: "¿Recuerdas la fecha de otro acontecimiento sobre el tema «{topic}»?"
    topic: ¿Con cuál de estos temas tuvo que ver?
    adopt: ["¿Con cuál nos quedamos?", "¿Con cuál prefieres quedarte?"]
    consent: "¿Doy por confirmada la opción «{candidate}»?"
    outcome: ["¿Se solucionó con eso?", "¿Quedó resuelto?"]
  option:
    drop: No incluirlo
    as_it_is: Dejarlo como está
    here: Quiero la respuesta en este chat
    no_person: No necesito a una persona
    assistant: Volver al chat automático
    "true": "Sí"
    "false": "No"
    none: Ninguna de estas
    confirm: Confirmar
    cancel: Descartar
    instead: Cambiar ahora
    also: Hacerlo después
    stay: Dejarlo
    keep: "Mantener {value}"
    other_time: Sí, pero en otro momento
    unknown: No lo sé
    forgotten: No lo recuerdo
    stop: Parar aquí
    withhold: Dejar sin confirmar
    solved: Sí, está resuelto
    unsolved: No, todavía necesito ayuda

stems:
  limit: 260
  article: '(?i)^(?:el|la|los|las|tus?|sus?) '
  negating: '\b(?:(?<!\bo )no|ni|nunca|jamás|sin|tampoco|nada|nadie|ningún|ningun[oa]|libres? de|carecen?|ausentes?|incapaz|dej(?:a|ó|ado) de)\b'
  announcing: 'siguientes (?:opciones|alternativas)|(?:opciones|alternativas) (?:siguientes|son|de abajo)|(?:elige|elija|elegí|escoge|escoja|selecciona|seleccione) (?:un[oa]|entre|de)\b|a continuación'
  robotic:
    - como IA
    - como inteligencia artificial
    - modelo de lenguaje
    - por favor proporciona
    - por favor proporcione
    - por favor especifica
    - por favor especifique
    - por favor seleccione
    - sírvase
    - para poder proceder
    - campo obligatorio
    - campo requerido
    - el usuario
    - slot
  rules:
    - {types: [file], say: "¿Puedes adjuntar un archivo para «{what}»?"}
    - {types: [lines], say: "¿Qué te gustaría pedir?"}
    - {source: about, match: '^¿[^.]{0,200}\?$', say: "{What}"}
    - {source: about, match: '^(?:cómo|qué|cuándo|dónde|adónde|cuál(?:es)?|quién(?:es)?|cuánt[oa]s?|por qué|si) [^.?]{0,100}$', say: "¿Puedes decirme {what}?"}
    - {match: '^¿.+\?$', say: "{What}"}
    - {types: [boolean], say: "{What}: ¿sí o no?"}
    - {types: [email], match: '^(?:tu |su |el )?(?:correo(?: electrónico)?|e-?mail)(?: de contacto)?$', say: "¿Cuál es tu correo electrónico?"}
    - {types: [phone], match: '^(?:tu |su |el )?(?:número de )?(?:teléfono|móvil|celular)(?: de contacto)?$', say: "¿Cuál es tu número de teléfono?"}
    - {match: '^(?:tu |su |el )?nombre(?: completo| y apellidos?)?$', say: "¿A nombre de quién lo anoto?"}
    - {types: [date], match: '^(?:el |la )?(?:día|fecha|cuándo)$', say: "¿Qué día te viene bien?"}
    - {types: [time], match: '^(?:la )?(?:hora|cuándo)$', say: "¿A qué hora te viene bien?"}
    - {types: [datetime], match: '^(?:(?:día|fecha)(?: y hora)?|hora|cuándo)$', say: "¿Qué día y a qué hora te viene bien?"}
    - {match: '^(?:tu |su |la )?(?P<rest>dirección(?: del? .+)?)$', say: "¿Cuál es la {rest}?"}
    - {types: [integer], match: '^(?:(?:número|cantidad|n\.?º) de )?(?:personas|comensales)$', say: "¿Para cuántas personas?"}
    - {types: [integer], match: '^\w+s$', say: "¿Qué cantidad de {what}?"}
    - {types: [integer], match: '^(?:el |la )?(?:número|cantidad) de (?P<rest>\w+s)$', say: "¿Qué cantidad de {rest}?"}
    - {match: '^(?:la )?(?P<rest>(?:fecha|hora|ciudad) de .+)$', say: "¿Cuál es la {rest}?"}
    - {types: [choice], say: "¿Qué opción elijo en «{what}»?"}
    - {say: "¿Qué anoto en «{what}»?"}
  probes:
    - {match: '^¿.+\?$', say: "{What}"}
    - {match: '\?$', say: "¿{What}"}
    - {match: '^(?:qué|cuál(?:es)?|dónde|cuándo|cómo|quién|cuánt[oa]s?) ', say: "¿{What}?"}
    - {types: [boolean], match: '^(?:se \w+|(?:es|son|está|están|hay|tiene|tienen|hace|puede|pone|da|vive|come|necesita|huele|funciona|enciende|arranca|gotea|pierde|vuela|respira|duele)\b)', say: ["¿{What}?", "¿Y {what}?", "¿Dirías que {what}?"]}
    - {types: [number], match: '^(?P<rest>.+?) ?\((?P<unit>[^()]+)\)$', say: ["¿Qué valor aproximado anoto en «{rest}», en {unit}?", "¿Y «{rest}», en {unit}?"]}
    - {types: [boolean], say: ["¿Se da «{what}» en este caso?", "En cuanto a «{what}», ¿dirías que sí?", "¿Encaja «{what}» con este caso?"]}
    - {types: [number], say: ["¿Qué valor aproximado anoto en «{what}»?", "¿Y «{what}», más o menos?"]}
    - {say: ["¿Qué describe mejor el aspecto «{what}»?", "¿Y en cuanto a «{what}»?", "¿Qué puedes decirme sobre «{what}»?"]}

page:
  placeholder: Dime qué necesitas…
  placeholder_task: Elige una opción o dilo de otra forma…
  placeholder_slot: Escribe tu respuesta…
  placeholder_choice: Elige una opción o escríbela…
  placeholder_confirm: Di «sí» o corrige algo…
  placeholder_collect: Qué y cuándo, o di «no hay más»…
  placeholder_adopt: Elige una o di «ninguna de estas»…
  placeholder_contact: Tu correo o teléfono…
  placeholder_person: Escribe al equipo…
  personal: Del equipo
  launch: Abrir el chat
  none: Ninguna de estas
  source: Fuente
  live_page: Abrir la página
  sources: Fuentes
  note_gone: Esta nota ya no está disponible.
  note_changed: Esta nota ha cambiado desde que se citó, por eso el fragmento no aparece marcado.
  ghost_in_terminal: Enter lo envía
  ghost_key: para usar
  ghost_tap: Toca para usar
  ghost_take: "Usar la sugerencia: {text}"
  ghost_dismiss: Descartar la sugerencia
  ghost_heard: "Sugerencia: «{text}» Presiona Tab para usarla o Escape para descartarla."
  ghost_heard_touch: "Sugerencia: «{text}» Puedes usarla con el botón que sigue al cuadro de mensaje."
  code: Código de acceso
  code_have: Tengo un código
  code_change: Cambiar el código
  code_title: Escribe tu código de acceso
  code_needed: Este chat es por invitación. Tu código está en el mensaje con el que te invitaron.
  code_optional: Un código abre una conversación con lo que se ha compartido contigo.
  code_enter: Continuar
  code_back: Volver al chat
  code_public: Seguir sin código
  leaders: Respaldo relativo
  adopted: Opción elegida
  told: Lo que me has contado
  withdraw: Quitar
  interview_over: No hay más preguntas. Aún puedes corregir una respuesta o pedir otra cosa.
  interview_paused: Ahora mismo no hay ninguna pregunta pendiente. Envía cualquier mensaje para intentarlo de nuevo.
  message: Tu mensaje
  send: Enviar
  restart: Nuevo chat
  chats: Chats anteriores
  unlist: Quitar de este navegador
  signed_out: Tu sesión ha expirado. Vuelve a cargar la página.
  chat_gone: Ese chat ya no está guardado.
  conversation: Conversación
  language: Idioma
  user: Lo dijiste tú
  inferred: Deducido
  default: Supuesto
  kept: Sin cambios
  was: "Antes: {value}"
  needed: Pendiente
  empty: Sin preferencia
  draft: En curso
  ready: Por confirmar
  confirmed: Confirmado
  earlier: Borrador anterior
  change: Cambiar
  save: Guardar
  clear: Borrar
  close: Cerrar
  done: Listo
  more: Mostrar todo
  up: Buena respuesta
  down: Mala respuesta
  copy: Copiar
  copied: Copiado
  regenerate: Decirlo de otra forma
  download: Descargar
  thinking: Pensando…
  working: En proceso…
  stale: La conversación ya había avanzado. Así está ahora.
  too_long: Ese mensaje es demasiado largo. El límite es de 4000 caracteres.
  too_fast: Son demasiados mensajes por ahora. Espera un minuto, por favor.
  full: Esta conversación ya es demasiado larga. Empieza una nueva, por favor.
  offline: No puedo conectarme con el servidor. No se ha perdido nada, así que inténtalo de nuevo.
  failed: No se ha podido enviar. Inténtalo de nuevo.
  add_line: Añadir otra línea
  attach: Adjuntar un archivo
  placeholder_file: Adjunta o pega un archivo…
  file_waits: Tu archivo se enviará en cuanto haya una solicitud que lo admita.
  file_too_large: Ese archivo supera el límite de 10 MB.
  one_file: Aquí solo se admite un archivo. Envía otro para reemplazarlo.
  uploading: Enviando tu archivo…
  unread: "Respuestas nuevas: {count}"
