# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00.

# Openings
- text: "Hola, ¿cómo va? Me estoy mudando el sábado 20 y precisaría un camión con tres peones"
  task: "mudanza"
  slots: {"dia": "2027-03-20", "vehiculo": "camion", "ayudantes": 3}
- text: "buenas hacen mudansas?"
  task: "mudanza"
  slots: {}
- text: "Necesito mudarme de Gurruchaga 1850 a Av. San Juan 2740"
  task: "mudanza"
  slots: {"origen": "Gurruchaga 1850", "destino": "Av. San Juan 2740"}
- text: "Quisiera coordinar una mudanza para el 3/4 a las 8 de la mañana, sin embalaje"
  task: "mudanza"
  slots: {"dia": "2027-04-03", "hora": "08:00", "embalaje": false}
- text: "Che, se me vence el alquiler y tengo que llevar todo al depto nuevo, ¿me dan una mano?"
  task: "mudanza"
  slots: {}
- text: "Buen día, tengo una encomienda de 12,5 kg para que pasen a buscar el jueves"
  task: "envio"
  slots: {"peso": 12.5, "dia": "2027-03-11"}
- text: "quiero despachar un paquete"
  task: "envio"
  slots: {}
- text: "¿Le pueden llevar una guitarra a Lucía Benítez?"
  task: "envio"
  slots: {"contenido": "una guitarra", "destinatario": "Lucía Benítez"}
- text: "envio para hoy, 3 kilos, valor declarado $80.000"
  task: "envio"
  slots: {"dia": "2027-03-08", "peso": 3, "valor": 80000}
- text: "Me voy de viaje y necesito dónde guardar los muebles durante seis meses"
  task: "baulera"
  slots: {"meses": 6}
- text: "Busco baulera de 10 m2 a partir del 1 de abril, con seguro"
  task: "baulera"
  slots: {"superficie": 10, "inicio": "2027-04-01", "seguro": true}
- text: "Estimados: les escribo para consultar por el servicio de guardamuebles. Saludos cordiales."
  task: "baulera"
  slots: {}
- text: "a cuanto esta el dolar hoy"
  task: null
- text: "¿Venden heladeras usadas?"
  task: null
- text: "Necesito un electricista matriculado"
  task: null

# Answers
- before:
    - "Quiero reservar una mudanza"
  text: "El último día de este mes"
  task: "mudanza"
  slots: {"dia": "2027-03-31"}
- before:
    - "Quiero reservar una mudanza"
  text: "el sabado tipo 15 hs"
  task: "mudanza"
  slots: {"dia": "2027-03-13", "hora": "15:00"}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
  text: "Tempranito, siete y media de la mañana"
  task: "mudanza"
  slots: {"hora": "07:30"}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
  text: "14.30"
  task: "mudanza"
  slots: {"hora": "14:30"}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
  text: "Salimos de 25 de Mayo 460"
  task: "mudanza"
  slots: {"origen": "25 de Mayo 460"}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
  text: "Av. Directorio 1533, 4° A"
  task: "mudanza"
  slots: {"destino": "Av. Directorio 1533, 4° A"}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
    - edit: {"destino": "Triunvirato 4100"}
  text: "Con una chata alcanza, y un solo ayudante"
  task: "mudanza"
  slots: {"vehiculo": "camioneta", "ayudantes": 1}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
    - edit: {"destino": "Triunvirato 4100"}
    - edit: {"vehiculo": "camioneta"}
  text: "Ninguno, cargamos nosotros"
  task: "mudanza"
  slots: {"ayudantes": 0}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
    - edit: {"destino": "Triunvirato 4100"}
    - edit: {"vehiculo": "camioneta"}
    - edit: {"ayudantes": 2}
  text: "Dale, sí, me vendría bárbaro"
  task: "mudanza"
  slots: {"embalaje": true}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
    - edit: {"destino": "Triunvirato 4100"}
    - edit: {"vehiculo": "camioneta"}
    - edit: {"ayudantes": 2}
    - edit: {"embalaje": false}
  text: "llamame al 011 4832-7765"
  task: "mudanza"
  slots: {"telefono": "+541148327765"}
- before:
    - "Quiero hacer un envío"
  text: "Son repuestos de moto"
  task: "envio"
  slots: {"contenido": "repuestos de moto"}
- before:
    - "Quiero hacer un envío"
    - edit: {"contenido": "ropa"}
  text: "Pesa 800 gramos nomás"
  task: "envio"
  slots: {"peso": 0.8}
- before:
    - "Quiero hacer un envío"
    - edit: {"contenido": "ropa"}
    - edit: {"peso": 10}
  text: "Ponele ciento veinte mil pesos"
  task: "envio"
  slots: {"valor": 120000}
- before:
    - "Quiero hacer un envío"
    - edit: {"contenido": "ropa"}
    - edit: {"peso": 10}
    - edit: {"valor": 50000}
  text: "Lo recibe Facundo Di Santo en Lavalle 980"
  task: "envio"
  slots: {"destinatario": "Facundo Di Santo", "destino": "Lavalle 980"}
- before:
    - "Quiero hacer un envío"
    - edit: {"contenido": "ropa"}
    - edit: {"peso": 10}
    - edit: {"valor": 50000}
    - edit: {"destinatario": "Ana Ferrari"}
    - edit: {"destino": "Belgrano 750"}
  text: "dentro de tres dias"
  task: "envio"
  slots: {"dia": "2027-03-11"}
- before:
    - "Quiero alquilar una baulera"
  text: "Calculo que unos ocho metros cuadrados"
  task: "baulera"
  slots: {"superficie": 8}
- before:
    - "Quiero alquilar una baulera"
    - edit: {"superficie": 6}
  text: "Un año"
  task: "baulera"
  slots: {"meses": 12}
- before:
    - "Quiero alquilar una baulera"
    - edit: {"superficie": 6}
    - edit: {"meses": 3}
    - edit: {"inicio": "2027-03-15"}
  text: "nah no hace falta"
  task: "baulera"
  slots: {"seguro": false}
- before:
    - "Quiero alquilar una baulera"
    - edit: {"superficie": 6}
    - edit: {"meses": 3}
    - edit: {"inicio": "2027-03-15"}
    - edit: {"seguro": true}
  text: "me llamo agustina pereyra"
  task: "baulera"
  slots: {"nombre": "agustina pereyra"}
- before:
    - "Quiero alquilar una baulera"
    - edit: {"superficie": 6}
    - edit: {"meses": 3}
    - edit: {"inicio": "2027-03-15"}
    - edit: {"seguro": true}
    - edit: {"nombre": "Diego Romano"}
  text: "Es tomi.galvan@example.com.ar"
  task: "baulera"
  slots: {"correo": "tomi.galvan@example.com.ar"}

# Corrections
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
  text: "Pará, pasalo al lunes 22"
  task: "mudanza"
  slots: {"dia": "2027-03-22"}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
    - edit: {"destino": "Triunvirato 4100"}
    - edit: {"vehiculo": "camioneta"}
    - edit: {"ayudantes": 2}
  text: "mejor q sean 4 ayudantes"
  task: "mudanza"
  slots: {"ayudantes": 4}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
    - edit: {"destino": "Triunvirato 4100"}
    - edit: {"vehiculo": "camioneta"}
    - edit: {"ayudantes": 2}
    - edit: {"embalaje": false}
    - edit: {"telefono": "+541145678901"}
  text: "¿Puede ser media hora antes?"
  task: "mudanza"
  slots: {"hora": "08:30"}
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
    - edit: {"destino": "Triunvirato 4100"}
    - edit: {"vehiculo": "camioneta"}
    - edit: {"ayudantes": 2}
    - edit: {"embalaje": false}
    - edit: {"telefono": "+541145678901"}
  text: "El destino no es ese, es Olazábal 5020"
  task: "mudanza"
  slots: {"destino": "Olazábal 5020"}
- before:
    - "Quiero hacer un envío"
    - edit: {"contenido": "ropa"}
    - edit: {"peso": 10}
    - edit: {"valor": 50000}
  text: "Recién lo pesé y son catorce kilos y medio"
  task: "envio"
  slots: {"peso": 14.5}
- before:
    - "Quiero hacer un envío"
    - edit: {"contenido": "ropa"}
    - edit: {"peso": 10}
    - edit: {"valor": 50000}
    - edit: {"destinatario": "Ana Ferrari"}
    - edit: {"destino": "Belgrano 750"}
    - edit: {"dia": "2027-03-10"}
  text: "Al final lo va a recibir Jorge Ferrari"
  task: "envio"
  slots: {"destinatario": "Jorge Ferrari"}
- before:
    - "Quiero alquilar una baulera"
    - edit: {"superficie": 6}
    - edit: {"meses": 3}
    - edit: {"inicio": "2027-03-15"}
  text: "Disculpá, quise decir cinco meses"
  task: "baulera"
  slots: {"meses": 5}
- before:
    - "Quiero alquilar una baulera"
    - edit: {"superficie": 6}
    - edit: {"meses": 3}
    - edit: {"inicio": "2027-03-15"}
    - edit: {"seguro": true}
    - edit: {"nombre": "Diego Romano"}
    - edit: {"correo": "diego@example.com"}
  text: "sacale el seguro"
  task: "baulera"
  slots: {"seguro": false}

# At the card, and others
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
    - edit: {"destino": "Triunvirato 4100"}
    - edit: {"vehiculo": "camioneta"}
    - edit: {"ayudantes": 2}
    - edit: {"embalaje": false}
    - edit: {"telefono": "+541145678901"}
  text: "Dale, de una, confirmame"
  task: "mudanza"
  then: "confirmed"
- before:
    - "Quiero hacer un envío"
    - edit: {"contenido": "ropa"}
    - edit: {"peso": 10}
    - edit: {"valor": 50000}
    - edit: {"destinatario": "Ana Ferrari"}
    - edit: {"destino": "Belgrano 750"}
    - edit: {"dia": "2027-03-10"}
  text: "listo joya mandale"
  task: "envio"
  then: "confirmed"
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
    - edit: {"destino": "Triunvirato 4100"}
    - edit: {"vehiculo": "camioneta"}
    - edit: {"ayudantes": 2}
    - edit: {"embalaje": false}
    - edit: {"telefono": "+541145678901"}
  text: "Está bien, pero con camión"
  task: "mudanza"
  slots: {"vehiculo": "camion"}
- before:
    - "Quiero hacer un envío"
    - edit: {"contenido": "ropa"}
    - edit: {"peso": 10}
  text: "Dejá, no importa, lo llevo yo"
  task: null
- before:
    - "Quiero alquilar una baulera"
    - edit: {"superficie": 6}
    - edit: {"meses": 3}
    - edit: {"inicio": "2027-03-15"}
    - edit: {"seguro": true}
    - edit: {"nombre": "Diego Romano"}
    - edit: {"correo": "diego@example.com"}
  text: "me arrepenti, no quiero nada"
  task: null
- before:
    - "Quiero reservar una mudanza"
    - edit: {"dia": "2027-03-19"}
    - edit: {"hora": "09:00"}
    - edit: {"origen": "Malabia 1200"}
    - edit: {"destino": "Triunvirato 4100"}
    - edit: {"vehiculo": "camioneta"}
    - edit: {"ayudantes": 2}
    - edit: {"embalaje": false}
    - edit: {"telefono": "+541145678901"}
  text: "¿El precio incluye los peajes?"
  task: "mudanza"
- before:
    - "Quiero hacer un envío"
    - edit: {"contenido": "ropa"}
    - edit: {"peso": 10}
    - edit: {"valor": 50000}
  text: "Bancame que me fijo"
  task: "envio"
