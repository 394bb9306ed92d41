# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00.

- text: "Buenas tardes, quería reservar el circuito para cuatro personas este jueves a las seis de la tarde"
  task: "reserva"
  slots: {"servicio": "circuito", "personas": 4, "dia": "2027-03-11", "hora": "18:00"}

- text: "hola teneis sitio pa un masaje pasado mañana"
  task: "reserva"
  slots: {"servicio": "masaje", "dia": "2027-03-10"}

- text: "Querría coger cita, si puede ser"
  task: "reserva"
  slots: {}

- text: "Limpieza de cutis el 23 de marzo a las 11:30, a nombre de Begoña Etxeberria. Gracias."
  task: "reserva"
  slots: {"servicio": "facial", "dia": "2027-03-23", "hora": "11:30", "nombre": "Begoña Etxeberria"}

- text: "¡Hola! Estuvimos el año pasado y nos encantó, así que repetimos. Seríamos 6 para las termas el sábado 20, con albornoz"
  task: "reserva"
  slots: {"personas": 6, "servicio": "circuito", "dia": "2027-03-20", "albornoz": true}

- text: "kiero reservar lodos el miercoles a las 12 y cuarto"
  task: "reserva"
  slots: {"servicio": "barros", "dia": "2027-03-10", "hora": "12:15"}

- text: "Quisiera una tarjeta regalo de 120 € para Amparo Ferrer"
  task: "bono"
  slots: {"importe": 120, "destinatario": "Amparo Ferrer"}

- text: "haceis vales para regalar?"
  task: "bono"
  slots: {}

- text: "Ponme un bono de setenta y cinco euros, y el recibo me lo mandas a jl.prieto@example.es"
  task: "bono"
  slots: {"importe": 75, "correo": "jl.prieto@example.es"}

- text: "El sábado me dejé unas gafas de sol en la cafetería"
  task: "perdido"
  slots: {"dia": "2027-03-06", "objeto": "unas gafas de sol", "zona": "cafeteria"}

- text: "Buenos días. ¿Con quién tengo que hablar para recuperar algo que se me olvidó ahí?"
  task: "perdido"
  slots: {}

- text: "anteayer perdi un pendiente de oro en la sauna"
  task: "perdido"
  slots: {"dia": "2027-03-06", "objeto": "un pendiente de oro", "zona": "sauna"}

- text: "¿Estáis buscando socorristas? Tengo el título"
  task: null

- text: "a q hora sale el ultimo tren a madrid"
  task: null

- text: "Soy comercial de una empresa de placas solares y me gustaría presentarles nuestra oferta"
  task: null

- before:
    - "Quiero hacer una reserva"
  text: "Pues un descontracturante, que tengo la espalda fatal"
  task: "reserva"
  slots: {"servicio": "masaje"}

- before:
    - "Quiero hacer una reserva"
  text: "el spa, para 3 personas"
  task: "reserva"
  slots: {"servicio": "circuito", "personas": 3}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
  text: "El domingo"
  task: "reserva"
  slots: {"dia": "2027-03-14"}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
  text: "Nos vendría bien el 2 de abril sobre las cinco y media"
  task: "reserva"
  slots: {"dia": "2027-04-02", "hora": "17:30"}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
  text: "el 17/3"
  task: "reserva"
  slots: {"dia": "2027-03-17"}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
  text: "A las ocho menos cuarto de la tarde"
  task: "reserva"
  slots: {"hora": "19:45"}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
  text: "16.30h"
  task: "reserva"
  slots: {"hora": "16:30"}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
  text: "Mi marido y yo"
  task: "reserva"
  slots: {"personas": 2}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
  text: "seremos cinco"
  task: "reserva"
  slots: {"personas": 5}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
    - {"edit": {"personas": 2}}
  text: "No hace falta, llevamos los nuestros"
  task: "reserva"
  slots: {"albornoz": false}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
    - {"edit": {"personas": 2}}
    - {"edit": {"albornoz": true}}
  text: "Ponla a nombre de María del Carmen Ruiz de la Torre"
  task: "reserva"
  slots: {"nombre": "María del Carmen Ruiz de la Torre"}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
    - {"edit": {"personas": 2}}
    - {"edit": {"albornoz": true}}
  text: "Xoán Piñeiro, y mi móvil es el 655 21 43 87"
  task: "reserva"
  slots: {"nombre": "Xoán Piñeiro", "telefono": "+34655214387"}

- before:
    - "Quiero comprar un bono regalo"
  text: "De unos ciento cincuenta"
  task: "bono"
  slots: {"importe": 150}

- before:
    - "Quiero comprar un bono regalo"
  text: "49,90€"
  task: "bono"
  slots: {"importe": 49.9}

- before:
    - "Quiero comprar un bono regalo"
    - {"edit": {"importe": 80}}
  text: "es para mi suegra, se llama pilar navarro"
  task: "bono"
  slots: {"destinatario": "pilar navarro"}

- before:
    - "Quiero comprar un bono regalo"
    - {"edit": {"importe": 80}}
    - {"edit": {"destinatario": "Rosa Vidal"}}
  text: "Mandadlo a C/ Alfonso I, 23, 4.º B, 50003 Zaragoza"
  task: "bono"
  slots: {"direccion": "C/ Alfonso I, 23, 4.º B, 50003 Zaragoza"}

- before:
    - "Quiero comprar un bono regalo"
    - {"edit": {"importe": 80}}
    - {"edit": {"destinatario": "Rosa Vidal"}}
    - {"edit": {"direccion": "calle del Olmo 7, Huesca"}}
  text: "nuria punto campos arroba example punto com"
  task: "bono"
  slots: {"correo": "nuria.campos@example.com"}

- before:
    - "He perdido una cosa en el balneario"
  text: "Un neceser verde con cremallera dorada"
  task: "perdido"
  slots: {"objeto": "Un neceser verde con cremallera dorada"}

- before:
    - "He perdido una cosa en el balneario"
    - {"edit": {"objeto": "una mochila gris"}}
  text: "Fuimos el viernes pasado"
  task: "perdido"
  slots: {"dia": "2027-03-05"}

- before:
    - "He perdido una cosa en el balneario"
    - {"edit": {"objeto": "una mochila gris"}}
    - {"edit": {"dia": "2027-03-06"}}
    - {"edit": {"zona": "vestuarios"}}
  text: "Hora y media más o menos"
  task: "perdido"
  slots: {"minutos": 90}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
  text: "Perdona, el viernes no, el sábado"
  task: "reserva"
  slots: {"dia": "2027-03-13"}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
    - {"edit": {"personas": 2}}
  text: "ay q al final somos 3"
  task: "reserva"
  slots: {"personas": 3}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
  text: "¿Puede ser media hora más tarde?"
  task: "reserva"
  slots: {"hora": "17:30"}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
    - {"edit": {"personas": 2}}
    - {"edit": {"albornoz": true}}
    - {"edit": {"nombre": "Irene Lozano"}}
    - {"edit": {"telefono": "+34612345678"}}
  text: "En vez del circuito prefiero masaje"
  task: "reserva"
  slots: {"servicio": "masaje"}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
    - {"edit": {"personas": 2}}
    - {"edit": {"albornoz": true}}
    - {"edit": {"nombre": "Irene Lozano"}}
    - {"edit": {"telefono": "+34612345678"}}
  text: "El teléfono está mal, es el 622 908 114"
  task: "reserva"
  slots: {"telefono": "+34622908114"}

- before:
    - "Quiero comprar un bono regalo"
    - {"edit": {"importe": 80}}
    - {"edit": {"destinatario": "Rosa Vidal"}}
  text: "Mejor súbelo a 100 euros"
  task: "bono"
  slots: {"importe": 100}

- before:
    - "Quiero comprar un bono regalo"
    - {"edit": {"importe": 80}}
    - {"edit": {"destinatario": "Rosa Vidal"}}
    - {"edit": {"direccion": "calle del Olmo 7, Huesca"}}
    - {"edit": {"correo": "irene@example.com"}}
  text: "Me he equivocado con el nombre: es Rosa Vidales"
  task: "bono"
  slots: {"destinatario": "Rosa Vidales"}

- before:
    - "He perdido una cosa en el balneario"
    - {"edit": {"objeto": "una mochila gris"}}
    - {"edit": {"dia": "2027-03-06"}}
    - {"edit": {"zona": "vestuarios"}}
    - {"edit": {"minutos": 120}}
  text: "ahora que lo pienso no fue en el vestuario sino en el parking"
  task: "perdido"
  slots: {"zona": "aparcamiento"}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
    - {"edit": {"personas": 2}}
    - {"edit": {"albornoz": true}}
    - {"edit": {"nombre": "Irene Lozano"}}
    - {"edit": {"telefono": "+34612345678"}}
  text: "Genial, todo correcto. ¡Muchas gracias!"
  task: "reserva"
  then: "confirmed"

- before:
    - "Quiero comprar un bono regalo"
    - {"edit": {"importe": 80}}
    - {"edit": {"destinatario": "Rosa Vidal"}}
    - {"edit": {"direccion": "calle del Olmo 7, Huesca"}}
    - {"edit": {"correo": "irene@example.com"}}
  text: "venga vale, adelante"
  task: "bono"
  then: "confirmed"

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
    - {"edit": {"personas": 2}}
    - {"edit": {"albornoz": true}}
    - {"edit": {"nombre": "Irene Lozano"}}
    - {"edit": {"telefono": "+34612345678"}}
  text: "Sí, pero sin albornoz"
  task: "reserva"
  slots: {"albornoz": false}

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
  text: "Déjalo, ya no me interesa"
  task: null

- before:
    - "Quiero hacer una reserva"
    - {"edit": {"servicio": "circuito"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "17:00"}}
    - {"edit": {"personas": 2}}
    - {"edit": {"albornoz": true}}
    - {"edit": {"nombre": "Irene Lozano"}}
    - {"edit": {"telefono": "+34612345678"}}
  text: "¿Es obligatorio llevar gorro de baño?"
  task: "reserva"

- before:
    - "Quiero comprar un bono regalo"
    - {"edit": {"importe": 80}}
    - {"edit": {"destinatario": "Rosa Vidal"}}
  text: "Un segundo, que la busco"
  task: "bono"

- before:
    - "He perdido una cosa en el balneario"
    - {"edit": {"objeto": "una mochila gris"}}
    - {"edit": {"dia": "2027-03-06"}}
    - {"edit": {"zona": "vestuarios"}}
    - {"edit": {"minutos": 120}}
    - {"edit": {"telefono": "+34612345678"}}
  text: "Así es, eso mismo"
  task: "perdido"
  then: "confirmed"
