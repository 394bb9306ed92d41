name: Foto Estudio Colibrí
about: Retratos, eventos y restauración de fotos en Guadalajara
languages: [es]
timezone: America/Mexico_City
region: MX
contact: Márcanos al 33 3600 1122.
tasks:
  sesion:
    about: Agendar una sesión de fotos en el estudio
    examples:
      - Quiero agendar una sesión de fotos
      - ¿Tienen lugar para unas fotos en el estudio?
      - Necesito fotos para pasaporte mañana a las 11
      - Una sesión familiar para cinco personas el sábado
      - text: Soy Karla Méndez y quiero cita para un retrato profesional
        slots: {nombre: Karla Méndez, tipo: profesional}
    slots:
      tipo:
        label: Tipo de sesión
        ask: ¿Qué tipo de fotos necesitas?
        options:
          familiar: {label: Familiar, synonyms: [familia, en familia]}
          embarazo: {label: Embarazo, synonyms: [maternidad, embarazada, prenatal]}
          profesional: {label: Retrato profesional, synonyms: [currículum, CV, LinkedIn, ejecutivo]}
          documentos: {label: Documentos, synonyms: [pasaporte, visa, credencial, carnet]}
      dia: {type: date, min: today, label: Día, ask: "¿Qué día te queda bien?"}
      hora: {type: time, min: "09:00", max: "20:00", label: Hora, ask: "¿A qué hora?"}
      personas: {type: integer, min: 1, max: 25, label: Personas, ask: "¿Cuántas personas salen en las fotos?"}
      maquillaje: {type: boolean, label: Maquillaje, ask: "¿Quieres servicio de maquillaje?"}
      nombre: {type: text, label: Nombre, ask: "¿Cuál es tu nombre?"}
  evento:
    about: Cotizar un fotógrafo para un evento
    examples:
      - Quiero cotizar la cobertura de un evento
      - Busco fotógrafo para mi boda
      - ¿Cuánto cobran por 4 horas en un bautizo?
      - text: Fotógrafo para unos XV años el 5 de junio en Av. Patria 1200, Zapopan
        slots: {ocasion: quince, fecha: 5 de junio, direccion: "Av. Patria 1200, Zapopan"}
      - Necesito que cubran una fiesta, tengo 8000 pesos de presupuesto
    slots:
      ocasion:
        label: Ocasión
        ask: ¿Qué van a celebrar?
        options:
          boda: {label: Boda, synonyms: [casamiento, matrimonio, me caso, nos casamos]}
          quince: {label: XV años, synonyms: [quince años, quinceañera, 15 años]}
          bautizo: {label: Bautizo, synonyms: [bautismo]}
          graduacion: {label: Graduación, synonyms: [fin de cursos, titulación]}
      fecha: {type: date, min: today, label: Fecha, ask: "¿En qué fecha es?"}
      duracion: {type: number, unit: hours, min: 0.5, max: 16, label: Horas de cobertura, ask: "¿Cuántas horas de cobertura necesitas?"}
      direccion: {type: text, label: Dirección, ask: "¿Cuál es la dirección del evento?"}
      presupuesto: {type: money, currency: MXN, label: Presupuesto, ask: "¿Con qué presupuesto cuentas?"}
      telefono: {type: phone, label: Teléfono, ask: "¿A qué número te llamamos?", cues: [celular, WhatsApp]}
  restaurar:
    about: Restaurar fotos antiguas
    examples:
      - Quiero restaurar una fotografía antigua
      - ¿Arreglan fotos viejas?
      - Tengo 3 fotos dañadas para reparar
      - text: Necesito recuperar un retrato viejo que tiene manchas de humedad
        slots: {dano: manchas de humedad}
      - text: "Restauración de dos fotos: están descoloridas"
        slots: {cantidad: 2, dano: están descoloridas}
    slots:
      cantidad: {type: integer, min: 1, max: 200, label: Número de fotos, ask: "¿Cuántas fotos son?"}
      dano: {type: text, label: Daño, ask: "¿Qué daño tienen?"}
      correo: {type: email, label: Correo, ask: "¿A qué correo te mandamos la cotización?"}
