# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).

# Openings
- text: "Buenas tardes, ocupo 2,000 flyers a color para el jueves"
  task: "impresos"
  slots: {"cantidad": 2000, "producto": "volantes", "color": true, "entrega": "2027-03-11"}
- text: "kiero mandar a imprimir unas cosas"
  task: "impresos"
  slots: {}
- text: "Hola! Se casa mi hija y queremos ciento cincuenta invitaciones, las necesitaríamos para el 10 de abril"
  task: "impresos"
  slots: {"cantidad": 150, "producto": "invitaciones", "entrega": "2027-04-10"}
- text: "un millar de tarjetas de presentacion porfa"
  task: "impresos"
  slots: {"cantidad": 1000, "producto": "tarjetas"}
- text: "Che, ¿me podés hacer 30 afiches en blanco y negro? Van a nombre de Facundo Rossi"
  task: "impresos"
  slots: {"cantidad": 30, "producto": "carteles", "color": false, "nombre": "Facundo Rossi"}
- text: "Disculpe, ¿en cuánto me saldría una lona de vinil de 2.5 metros?"
  task: "lona"
  slots: {"material": "vinil", "largo": 2.5}
- text: "precio de lonas"
  task: "lona"
  slots: {}
- text: "Requerimos cotización de una lona mesh de 12 m de largo; contamos con un presupuesto de $8,500."
  task: "lona"
  slots: {"material": "malla", "largo": 12, "presupuesto": 8500}
- text: "Quiero que me pongan una manta en Calzada Independencia 1480, mi cel es 33 1845 9027"
  task: "lona"
  slots: {"direccion": "Calzada Independencia 1480", "telefono": "+523318459027"}
- text: "¿Tendrá espacio la diseñadora mañana a las 4 de la tarde? Sería por Zoom"
  task: "diseno"
  slots: {"dia": "2027-03-09", "hora": "16:00", "modalidad": "video"}
- text: "Buen día, me gustaría platicar con su diseñadora, ¿me dan cita?"
  task: "diseno"
  slots: {}
- text: "ocupo que me diseñen un menú para mi cafetería"
  task: "diseno"
  slots: {"idea": "un menú para mi cafetería"}
- text: "¿Están contratando? Quiero dejar mi currículum"
  task: null
- text: "arreglan celulares?"
  task: null
- text: "¿Saben qué camión me lleva al estadio Jalisco?"
  task: null

# Answers
- before:
    - "Quiero hacer un pedido de impresión"
  text: "Serían folletos, unos trescientos"
  task: "impresos"
  slots: {"producto": "volantes", "cantidad": 300}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
  text: "dos mil quinientas"
  task: "impresos"
  slots: {"cantidad": 2500}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
  text: "Con tres docenas me alcanza"
  task: "impresos"
  slots: {"cantidad": 36}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
  text: "Sí, a todo color"
  task: "impresos"
  slots: {"color": true}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
  text: "nel, blanco y negro nomas"
  task: "impresos"
  slots: {"color": false}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
    - edit: {"color": true}
  text: "Para el primero de abril"
  task: "impresos"
  slots: {"entrega": "2027-04-01"}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
    - edit: {"color": true}
  text: "19/03"
  task: "impresos"
  slots: {"entrega": "2027-03-19"}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
    - edit: {"color": true}
    - edit: {"entrega": "2027-03-17"}
  text: "Póngalo a nombre de Xóchitl Hernández Cruz, por favor"
  task: "impresos"
  slots: {"nombre": "Xóchitl Hernández Cruz"}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
    - edit: {"color": true}
    - edit: {"entrega": "2027-03-17"}
    - edit: {"nombre": "Luis Ortega"}
  text: "Mándemela a ventas_gdl@example.com.mx"
  task: "impresos"
  slots: {"correo": "ventas_gdl@example.com.mx"}
- before:
    - "Quiero cotizar una lona"
  text: "metro y medio"
  task: "lona"
  slots: {"largo": 1.5}
- before:
    - "Quiero cotizar una lona"
  text: "Mide 180 cm y la quiero de tela"
  task: "lona"
  slots: {"largo": 1.8, "material": "tela"}
- before:
    - "Quiero cotizar una lona"
    - edit: {"largo": 3}
  text: "la microperforda"
  task: "lona"
  slots: {"material": "malla"}
- before:
    - "Quiero cotizar una lona"
    - edit: {"largo": 3}
    - edit: {"material": "vinil"}
  text: "Pues traigo como 3 mil pesos"
  task: "lona"
  slots: {"presupuesto": 3000}
- before:
    - "Quiero cotizar una lona"
    - edit: {"largo": 3}
    - edit: {"material": "vinil"}
    - edit: {"presupuesto": 1200}
  text: "Es en Av. Patria 1201, col. Jardines Universidad"
  task: "lona"
  slots: {"direccion": "Av. Patria 1201, col. Jardines Universidad"}
- before:
    - "Quiero cotizar una lona"
    - edit: {"largo": 3}
    - edit: {"material": "vinil"}
    - edit: {"presupuesto": 1200}
    - edit: {"direccion": "Calle Morelos 310"}
  text: "mi whats es 3327640915"
  task: "lona"
  slots: {"telefono": "+523327640915"}
- before:
    - "Quiero una cita con la diseñadora"
  text: "El martes de la semana que entra"
  task: "diseno"
  slots: {"dia": "2027-03-16"}
- before:
    - "Quiero una cita con la diseñadora"
    - edit: {"dia": "2027-03-10"}
  text: "Al cuarto para las cinco"
  task: "diseno"
  slots: {"hora": "16:45"}
- before:
    - "Quiero una cita con la diseñadora"
    - edit: {"dia": "2027-03-10"}
  text: "A la una y media, en persona"
  task: "diseno"
  slots: {"hora": "13:30", "modalidad": "presencial"}
- before:
    - "Quiero una cita con la diseñadora"
    - edit: {"dia": "2027-03-10"}
    - edit: {"hora": "12:00"}
    - edit: {"modalidad": "presencial"}
  text: "Etiquetas para frascos de salsa artesanal"
  task: "diseno"
  slots: {"idea": "Etiquetas para frascos de salsa artesanal"}
- before:
    - "Quiero una cita con la diseñadora"
    - edit: {"dia": "2027-03-10"}
    - edit: {"hora": "12:00"}
    - edit: {"modalidad": "presencial"}
    - edit: {"idea": "un logotipo"}
  text: "Jesús Domínguez, para servirle"
  task: "diseno"
  slots: {"nombre": "Jesús Domínguez"}

# Corrections
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
    - edit: {"color": true}
  text: "Ay, perdón, que sean 800 en vez de 500"
  task: "impresos"
  slots: {"cantidad": 800}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
    - edit: {"color": true}
    - edit: {"entrega": "2027-03-17"}
    - edit: {"nombre": "Luis Ortega"}
    - edit: {"correo": "luis.ortega@example.com"}
  text: "Siempre no van a ser volantes, mejor pósters"
  task: "impresos"
  slots: {"producto": "carteles"}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
    - edit: {"color": true}
    - edit: {"entrega": "2027-03-17"}
    - edit: {"nombre": "Luis Ortega"}
    - edit: {"correo": "luis.ortega@example.com"}
  text: "el correo esta mal es lortega81@example.com"
  task: "impresos"
  slots: {"correo": "lortega81@example.com"}
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
    - edit: {"color": true}
    - edit: {"entrega": "2027-03-17"}
    - edit: {"nombre": "Luis Ortega"}
  text: "Fíjese que los voy a necesitar dos días antes"
  task: "impresos"
  slots: {"entrega": "2027-03-15"}
- before:
    - "Quiero cotizar una lona"
    - edit: {"largo": 3}
    - edit: {"material": "vinil"}
  text: "Ya medí bien y son cuatro metros y medio"
  task: "lona"
  slots: {"largo": 4.5}
- before:
    - "Quiero cotizar una lona"
    - edit: {"largo": 3}
    - edit: {"material": "vinil"}
    - edit: {"presupuesto": 1200}
    - edit: {"direccion": "Calle Morelos 310"}
    - edit: {"telefono": "+523312345678"}
  text: "La dirección correcta es Calle Hidalgo 52"
  task: "lona"
  slots: {"direccion": "Calle Hidalgo 52"}
- before:
    - "Quiero una cita con la diseñadora"
    - edit: {"dia": "2027-03-10"}
    - edit: {"hora": "12:00"}
    - edit: {"modalidad": "presencial"}
    - edit: {"idea": "un logotipo"}
    - edit: {"nombre": "Sofía Ramos"}
  text: "¿Me la recorre al viernes a la misma hora?"
  task: "diseno"
  slots: {"dia": "2027-03-12"}
- before:
    - "Quiero una cita con la diseñadora"
    - edit: {"dia": "2027-03-10"}
    - edit: {"hora": "12:00"}
    - edit: {"modalidad": "presencial"}
  text: "mejor en linea xq no tengo carro"
  task: "diseno"
  slots: {"modalidad": "video"}

# At the card, and others
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
    - edit: {"color": true}
    - edit: {"entrega": "2027-03-17"}
    - edit: {"nombre": "Luis Ortega"}
    - edit: {"correo": "luis.ortega@example.com"}
  text: "Órale, así está perfecto"
  task: "impresos"
  then: "confirmed"
- before:
    - "Quiero cotizar una lona"
    - edit: {"largo": 3}
    - edit: {"material": "vinil"}
    - edit: {"presupuesto": 1200}
    - edit: {"direccion": "Calle Morelos 310"}
    - edit: {"telefono": "+523312345678"}
  text: "Es correcto, adelante por favor"
  task: "lona"
  then: "confirmed"
- before:
    - "Quiero una cita con la diseñadora"
    - edit: {"dia": "2027-03-10"}
    - edit: {"hora": "12:00"}
    - edit: {"modalidad": "presencial"}
    - edit: {"idea": "un logotipo"}
    - edit: {"nombre": "Sofía Ramos"}
  text: "Sale, nada más que a las 3 pm"
  task: "diseno"
  slots: {"hora": "15:00"}
- before:
    - "Quiero cotizar una lona"
    - edit: {"largo": 3}
    - edit: {"material": "vinil"}
  text: "sabe que, ya no la quiero, gracias"
  task: null
- before:
    - "Quiero hacer un pedido de impresión"
    - edit: {"producto": "volantes"}
    - edit: {"cantidad": 500}
    - edit: {"color": true}
    - edit: {"entrega": "2027-03-17"}
    - edit: {"nombre": "Luis Ortega"}
    - edit: {"correo": "luis.ortega@example.com"}
  text: "¿Se puede pagar con transferencia?"
  task: "impresos"
- before:
    - "Quiero cotizar una lona"
    - edit: {"largo": 3}
    - edit: {"material": "vinil"}
    - edit: {"presupuesto": 1200}
    - edit: {"direccion": "Calle Morelos 310"}
    - edit: {"telefono": "+523312345678"}
  text: "Déjeme lo consulto con mi socio y ahorita le digo"
  task: "lona"
- before:
    - "Quiero una cita con la diseñadora"
    - edit: {"dia": "2027-03-10"}
  text: "Qué amables son, la verdad"
  task: "diseno"
