# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00

- text: "Buenas tardes, ocupo fotos para la visa, ¿tendrán espacio hoy a las 5:30 pm?"
  task: "sesion"
  slots: {"tipo": "documentos", "dia": "2027-03-08", "hora": "17:30"}

- text: "kisiera sacar cita para tomarme unas fotos"
  task: "sesion"
  slots: {}

- text: "Hola! Tengo 7 meses de embarazo y me encantaría una sesión con maquillaje el 27 de marzo 😊"
  task: "sesion"
  slots: {"tipo": "embarazo", "maquillaje": true, "dia": "2027-03-27"}

- text: "Me aparta una sesión en familia para el miércoles al mediodía, somos ocho"
  task: "sesion"
  slots: {"tipo": "familiar", "dia": "2027-03-10", "hora": "12:00", "personas": 8}

- text: "Mi nombre es Óscar Villaseñor, requiero una foto para LinkedIn"
  task: "sesion"
  slots: {"nombre": "Óscar Villaseñor", "tipo": "profesional"}

- text: "Qué tal, ¿van a tomar fotos a eventos?"
  task: "evento"
  slots: {}

- text: "Nos casamos el 16 de octubre y andamos buscando fotógrafo por unas ocho horas"
  task: "evento"
  slots: {"ocasion": "boda", "fecha": "2027-10-16", "duracion": 8}

- text: "cotizacion para los 15 años de mi hija, traigo 10 mil pesos"
  task: "evento"
  slots: {"ocasion": "quince", "presupuesto": 10000}

- text: "Fíjese que el primero de mayo es el bautizo de mi nieto y quería ver si lo pueden cubrir. Mi cel es 33 1890 4456"
  task: "evento"
  slots: {"ocasion": "bautizo", "fecha": "2027-05-01", "telefono": "+523318904456"}

- text: "fotografo para graduasion 9 de julio"
  task: "evento"
  slots: {"ocasion": "graduacion", "fecha": "2027-07-09"}

- text: "Encontré doce fotos de mis abuelos y quiero mandarlas a restaurar"
  task: "restaurar"
  slots: {"cantidad": 12}

- text: "¿Ustedes reparan fotografías de hace muchos años?"
  task: "restaurar"
  slots: {}

- text: "Quisiera restaurar 4 fotos que tienen hongos"
  task: "restaurar"
  slots: {"cantidad": 4, "dano": "hongos"}

- text: "¿Me recomiendas una taquería por el centro?"
  task: null

- text: "venden cargadores de iphone"
  task: null

- before:
    - "Quiero agendar una sesión de fotos"
  text: "Son para mi currículum"
  task: "sesion"
  slots: {"tipo": "profesional"}

- before:
    - "Quiero agendar una sesión de fotos"
  text: "de maternidad, para el sabado"
  task: "sesion"
  slots: {"tipo": "embarazo", "dia": "2027-03-13"}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
  text: "Mañana en la mañana, como a las 10"
  task: "sesion"
  slots: {"dia": "2027-03-09", "hora": "10:00"}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
  text: "Dentro de dos semanas"
  task: "sesion"
  slots: {"dia": "2027-03-22"}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
  text: "Al cuarto para las cinco"
  task: "sesion"
  slots: {"hora": "16:45"}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
  text: "6 y media d la tarde"
  task: "sesion"
  slots: {"hora": "18:30"}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
  text: "Nomás yo"
  task: "sesion"
  slots: {"personas": 1}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
  text: "Dos adultos y tres niños"
  task: "sesion"
  slots: {"personas": 5}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
    - {"edit": {"personas": 4}}
  text: "Así estamos bien, gracias, ya vamos maquilladas"
  task: "sesion"
  slots: {"maquillaje": false}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
    - {"edit": {"personas": 4}}
  text: "sip xfa"
  task: "sesion"
  slots: {"maquillaje": true}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"maquillaje": true}}
  text: "Guadalupe Hernández Ríos, para servirle"
  task: "sesion"
  slots: {"nombre": "Guadalupe Hernández Ríos"}

- before:
    - "Quiero cotizar la cobertura de un evento"
  text: "Es el matrimonio de mi hermana, el 12 de junio"
  task: "evento"
  slots: {"ocasion": "boda", "fecha": "2027-06-12"}

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
  text: "24/04/2027"
  task: "evento"
  slots: {"fecha": "2027-04-24"}

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
  text: "Con hora y media yo creo que alcanza"
  task: "evento"
  slots: {"duracion": 1.5}

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
    - {"edit": {"duracion": 6}}
  text: "Va a ser en Calle Morelos #455, Col. Americana"
  task: "evento"
  slots: {"direccion": "Calle Morelos #455, Col. Americana"}

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
    - {"edit": {"duracion": 6}}
    - {"edit": {"direccion": "Av. Vallarta 2100"}}
  text: "Unos $18,500"
  task: "evento"
  slots: {"presupuesto": 18500}

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
    - {"edit": {"duracion": 6}}
    - {"edit": {"direccion": "Av. Vallarta 2100"}}
  text: "siete mil quinientos maximo"
  task: "evento"
  slots: {"presupuesto": 7500}

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
    - {"edit": {"duracion": 6}}
    - {"edit": {"direccion": "Av. Vallarta 2100"}}
    - {"edit": {"presupuesto": 12000}}
  text: "mi whats es 3327650143"
  task: "evento"
  slots: {"telefono": "+523327650143"}

- before:
    - "Quiero restaurar una fotografía antigua"
    - {"edit": {"cantidad": 3}}
  text: "Esquinas rotas y un doblez en medio"
  task: "restaurar"
  slots: {"dano": "Esquinas rotas y un doblez en medio"}

- before:
    - "Quiero restaurar una fotografía antigua"
    - {"edit": {"cantidad": 3}}
    - {"edit": {"dano": "están rayadas"}}
  text: "Mándemela a lupita_rios82@example.com, por favor"
  task: "restaurar"
  slots: {"correo": "lupita_rios82@example.com"}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
  text: "Ay, perdón, a las 4 no llego, mejor a las 6"
  task: "sesion"
  slots: {"hora": "18:00"}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"maquillaje": true}}
    - {"edit": {"nombre": "Laura Pérez"}}
  text: "¿Me la puede pasar al día siguiente?"
  task: "sesion"
  slots: {"dia": "2027-03-13"}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"maquillaje": true}}
    - {"edit": {"nombre": "Laura Pérez"}}
  text: "siempre no quiero maquillaje"
  task: "sesion"
  slots: {"maquillaje": false}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"maquillaje": true}}
    - {"edit": {"nombre": "Laura Pérez"}}
  text: "No es Laura, es Lorena Pérez"
  task: "sesion"
  slots: {"nombre": "Lorena Pérez"}

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
    - {"edit": {"duracion": 6}}
  text: "Me equivoqué de fecha, es el 29 de mayo"
  task: "evento"
  slots: {"fecha": "2027-05-29"}

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
    - {"edit": {"duracion": 6}}
    - {"edit": {"direccion": "Av. Vallarta 2100"}}
    - {"edit": {"presupuesto": 12000}}
  text: "Súbele el presupuesto a 15 mil"
  task: "evento"
  slots: {"presupuesto": 15000}

- before:
    - "Quiero restaurar una fotografía antigua"
    - {"edit": {"cantidad": 3}}
    - {"edit": {"dano": "están rayadas"}}
  text: "no son 3 son 5 fotos"
  task: "restaurar"
  slots: {"cantidad": 5}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"maquillaje": true}}
    - {"edit": {"nombre": "Laura Pérez"}}
  text: "Órale, así está perfecto"
  task: "sesion"
  then: "confirmed"

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
    - {"edit": {"duracion": 6}}
    - {"edit": {"direccion": "Av. Vallarta 2100"}}
    - {"edit": {"presupuesto": 12000}}
    - {"edit": {"telefono": "+523312345678"}}
  text: "Sale, va"
  task: "evento"
  then: "confirmed"

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
    - {"edit": {"duracion": 6}}
    - {"edit": {"direccion": "Av. Vallarta 2100"}}
    - {"edit": {"presupuesto": 12000}}
    - {"edit": {"telefono": "+523312345678"}}
  text: "Sí, nada más que serían 7 horas"
  task: "evento"
  slots: {"duracion": 7}

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"maquillaje": true}}
    - {"edit": {"nombre": "Laura Pérez"}}
  text: "Sabe qué, ya no, muchas gracias"
  task: null

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
    - {"edit": {"duracion": 6}}
    - {"edit": {"direccion": "Av. Vallarta 2100"}}
  text: "olvidalo ya consegui a otro"
  task: null

- before:
    - "Quiero agendar una sesión de fotos"
    - {"edit": {"tipo": "familiar"}}
    - {"edit": {"dia": "2027-03-12"}}
    - {"edit": {"hora": "16:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"maquillaje": true}}
    - {"edit": {"nombre": "Laura Pérez"}}
  text: "¿Aceptan tarjeta o puro efectivo?"
  task: "sesion"

- before:
    - "Quiero cotizar la cobertura de un evento"
    - {"edit": {"ocasion": "boda"}}
    - {"edit": {"fecha": "2027-05-22"}}
    - {"edit": {"duracion": 6}}
  text: "Déjame le pregunto a mi novia y ahorita te digo"
  task: "evento"

- before:
    - "Quiero restaurar una fotografía antigua"
    - {"edit": {"cantidad": 3}}
    - {"edit": {"dano": "están rayadas"}}
    - {"edit": {"correo": "beto@example.com"}}
  text: "Ojalá queden bonitas, eran de mi mamá"
  task: "restaurar"
