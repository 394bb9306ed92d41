# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00.

# Openings
- text: "Hola buen día, ocupo un pastel de tres leches de kilo y medio para este viernes"
  task: "pastel"
  slots: {"sabor": "tres_leches", "peso": 1.5, "dia": "2027-03-12"}
- text: "kiero pedir un pastel"
  task: "pastel"
  slots: {}
- text: "¿Me apartan uno de fresa para mañana? Paso a las 5 pm"
  task: "pastel"
  slots: {"sabor": "fresa", "dia": "2027-03-09", "hora": "17:00"}
- text: "Buenas, quisiera una torta de arequipe de 3 kg, sin velas, a nombre de Juliana Ospina"
  task: "pastel"
  slots: {"sabor": "cajeta", "peso": 3, "velas": false, "nombre": "Juliana Ospina"}
- text: "Fíjese que mi mamá cumple años y le quiero mandar a hacer un pastelito, ¿se podrá?"
  task: "pastel"
  slots: {}
- text: "pastel d chocolate pal 20 de marzo porfa"
  task: "pastel"
  slots: {"sabor": "chocolate", "dia": "2027-03-20"}
- text: "Qué tal, me interesa la mesa de dulces para los XV años de mi hija, son 150 invitados"
  task: "mesa"
  slots: {"evento": "quince", "invitados": 150}
- text: "info de las mesas de postres xfa"
  task: "mesa"
  slots: {}
- text: "Nuestra boda es el 12 de junio y tenemos $15,000 para la barra de postres, ¿nos cotizan?"
  task: "mesa"
  slots: {"evento": "boda", "fecha": "2027-06-12", "presupuesto": 15000}
- text: "Solicito cotización de postres para un evento corporativo de ochenta personas. Favor de enviarla a compras@example.com"
  task: "mesa"
  slots: {"evento": "empresa", "invitados": 80, "correo": "compras@example.com"}
- text: "Estoy muy molesta, ¿dónde puedo levantar un reclamo?"
  task: "queja"
  slots: {}
- text: "Me quiero quejar porque la crema estaba agria"
  task: "queja"
  slots: {"motivo": "la crema estaba agria"}
- text: "quiero un reembolso de lo que compre ayer, fueron 380 pesos"
  task: "queja"
  slots: {"fecha": "2027-03-07", "monto": 380}
- text: "¿Rentan brincolines?"
  task: null
- text: "disculpe q camion me deja en la central"
  task: null

# Answers
- before:
    - "Quiero encargar un pastel"
  text: "El de dulce de leche, porfis"
  task: "pastel"
  slots: {"sabor": "cajeta"}
- before:
    - "Quiero encargar un pastel"
  text: "de vainiya, de 2 kilos"
  task: "pastel"
  slots: {"sabor": "vainilla", "peso": 2}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
  text: "Chiquito, de tres cuartos de kilo"
  task: "pastel"
  slots: {"peso": 0.75}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
  text: "2.5"
  task: "pastel"
  slots: {"peso": 2.5}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
  text: "Para el domingo 14 a las doce del día"
  task: "pastel"
  slots: {"dia": "2027-03-14", "hora": "12:00"}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
  text: "Como al cuarto para las cuatro"
  task: "pastel"
  slots: {"hora": "15:45"}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
    - edit: {"hora": "13:00"}
  text: "No, gracias, ya tenemos"
  task: "pastel"
  slots: {"velas": false}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
    - edit: {"hora": "13:00"}
  text: "si porfa"
  task: "pastel"
  slots: {"velas": true}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
    - edit: {"hora": "13:00"}
    - edit: {"velas": true}
  text: "De Guadalupe Hernández, por favor"
  task: "pastel"
  slots: {"nombre": "Guadalupe Hernández"}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
    - edit: {"hora": "13:00"}
    - edit: {"velas": true}
  text: "Soy Beto Núñez y mi cel es 33 2468 1357"
  task: "pastel"
  slots: {"nombre": "Beto Núñez", "telefono": "+523324681357"}
- before:
    - "Quiero cotizar una mesa de postres"
  text: "Es el bautizo de mi sobrino"
  task: "mesa"
  slots: {"evento": "bautizo"}
- before:
    - "Quiero cotizar una mesa de postres"
    - edit: {"evento": "boda"}
  text: "Unos doscientos veinte más o menos"
  task: "mesa"
  slots: {"invitados": 220}
- before:
    - "Quiero cotizar una mesa de postres"
    - edit: {"evento": "boda"}
    - edit: {"invitados": 100}
  text: "El primero de mayo"
  task: "mesa"
  slots: {"fecha": "2027-05-01"}
- before:
    - "Quiero cotizar una mesa de postres"
    - edit: {"evento": "boda"}
    - edit: {"invitados": 100}
    - edit: {"fecha": "2027-05-15"}
  text: "como 12 mil pesos"
  task: "mesa"
  slots: {"presupuesto": 12000}
- before:
    - "Quiero cotizar una mesa de postres"
    - edit: {"evento": "boda"}
    - edit: {"invitados": 100}
    - edit: {"fecha": "2027-05-15"}
    - edit: {"presupuesto": 8000}
  text: "Va a ser en Morelos 845, Col. Americana"
  task: "mesa"
  slots: {"direccion": "Morelos 845, Col. Americana"}
- before:
    - "Quiero poner una queja"
  text: "Me entregaron el pastel aplastado y con el nombre mal escrito"
  task: "queja"
  slots: {"motivo": "Me entregaron el pastel aplastado y con el nombre mal escrito"}
- before:
    - "Quiero poner una queja"
    - edit: {"motivo": "el pan estaba duro"}
  text: "fue antier"
  task: "queja"
  slots: {"fecha": "2027-03-06"}
- before:
    - "Quiero poner una queja"
    - edit: {"motivo": "el pan estaba duro"}
    - edit: {"fecha": "2027-03-05"}
  text: "$649.50"
  task: "queja"
  slots: {"monto": 649.5}
- before:
    - "Quiero poner una queja"
    - edit: {"motivo": "el pan estaba duro"}
    - edit: {"fecha": "2027-03-05"}
    - edit: {"monto": 450}
  text: "Híjole, lo tiré"
  task: "queja"
  slots: {"ticket": false}
- before:
    - "Quiero poner una queja"
    - edit: {"motivo": "el pan estaba duro"}
    - edit: {"fecha": "2027-03-05"}
    - edit: {"monto": 450}
    - edit: {"ticket": true}
  text: "Escríbanme a ale_torres@example.com, gracias"
  task: "queja"
  slots: {"correo": "ale_torres@example.com"}

# Corrections
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
  text: "Ay no, mejor de fresa"
  task: "pastel"
  slots: {"sabor": "fresa"}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
  text: "sabes que, hazlo de 3 kilos"
  task: "pastel"
  slots: {"peso": 3}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
    - edit: {"hora": "13:00"}
    - edit: {"velas": true}
  text: "Siempre no quiero velitas"
  task: "pastel"
  slots: {"velas": false}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
    - edit: {"hora": "13:00"}
    - edit: {"velas": true}
    - edit: {"nombre": "Sofía Ramírez"}
    - edit: {"telefono": "+523312345678"}
  text: "El nombre es Sonia Ramírez, no Sofía"
  task: "pastel"
  slots: {"nombre": "Sonia Ramírez"}
- before:
    - "Quiero cotizar una mesa de postres"
    - edit: {"evento": "boda"}
    - edit: {"invitados": 100}
    - edit: {"fecha": "2027-05-15"}
  text: "Me equivoqué de fecha, es el 22 de mayo"
  task: "mesa"
  slots: {"fecha": "2027-05-22"}
- before:
    - "Quiero cotizar una mesa de postres"
    - edit: {"evento": "boda"}
    - edit: {"invitados": 100}
    - edit: {"fecha": "2027-05-15"}
    - edit: {"presupuesto": 8000}
    - edit: {"direccion": "Avenida Patria 300"}
    - edit: {"correo": "sofia@example.com"}
  text: "Ya no son 100 invitados sino 130"
  task: "mesa"
  slots: {"invitados": 130}
- before:
    - "Quiero poner una queja"
    - edit: {"motivo": "el pan estaba duro"}
    - edit: {"fecha": "2027-03-05"}
    - edit: {"monto": 450}
  text: "perdon fueron 540 no 450"
  task: "queja"
  slots: {"monto": 540}
- before:
    - "Quiero poner una queja"
    - edit: {"motivo": "el pan estaba duro"}
    - edit: {"fecha": "2027-03-05"}
    - edit: {"monto": 450}
    - edit: {"ticket": true}
    - edit: {"correo": "raul@example.com"}
  text: "La compra la hice el jueves pasado, no el viernes"
  task: "queja"
  slots: {"fecha": "2027-03-04"}

# At the card, and others
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
    - edit: {"hora": "13:00"}
    - edit: {"velas": true}
    - edit: {"nombre": "Sofía Ramírez"}
    - edit: {"telefono": "+523312345678"}
  text: "Sale, así está perfecto"
  task: "pastel"
  then: "confirmed"
- before:
    - "Quiero poner una queja"
    - edit: {"motivo": "el pan estaba duro"}
    - edit: {"fecha": "2027-03-05"}
    - edit: {"monto": 450}
    - edit: {"ticket": true}
    - edit: {"correo": "raul@example.com"}
  text: "Es correcto, envíela por favor"
  task: "queja"
  then: "confirmed"
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
    - edit: {"hora": "13:00"}
    - edit: {"velas": true}
    - edit: {"nombre": "Sofía Ramírez"}
    - edit: {"telefono": "+523312345678"}
  text: "si nomas que paso a las 2 de la tarde"
  task: "pastel"
  slots: {"hora": "14:00"}
- before:
    - "Quiero cotizar una mesa de postres"
    - edit: {"evento": "boda"}
    - edit: {"invitados": 100}
    - edit: {"fecha": "2027-05-15"}
    - edit: {"presupuesto": 8000}
    - edit: {"direccion": "Avenida Patria 300"}
    - edit: {"correo": "sofia@example.com"}
  text: "Todo bien, solo súbele el presupuesto a diez mil"
  task: "mesa"
  slots: {"presupuesto": 10000}
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
    - edit: {"hora": "13:00"}
    - edit: {"velas": true}
    - edit: {"nombre": "Sofía Ramírez"}
    - edit: {"telefono": "+523312345678"}
  text: "Mejor ya no, cancela todo, gracias"
  task: null
- before:
    - "Quiero encargar un pastel"
    - edit: {"sabor": "chocolate"}
    - edit: {"peso": 2}
    - edit: {"dia": "2027-03-13"}
    - edit: {"hora": "13:00"}
    - edit: {"velas": true}
  text: "¿Tienen estacionamiento?"
  task: "pastel"
- before:
    - "Quiero cotizar una mesa de postres"
    - edit: {"evento": "boda"}
    - edit: {"invitados": 100}
    - edit: {"fecha": "2027-05-15"}
    - edit: {"presupuesto": 8000}
    - edit: {"direccion": "Avenida Patria 300"}
    - edit: {"correo": "sofia@example.com"}
  text: "Déjame lo platico con mi novio tantito"
  task: "mesa"
