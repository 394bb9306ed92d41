name: Vivero Los Maitenes
about: Tierra a domicilio, visitas al jardín y talleres en Santiago
languages: [es]
timezone: America/Santiago
region: CL
contact: Puedes llamarnos al 2 2345 6710.
tasks:
  despacho:
    about: "Pedir tierra, compost o corteza a domicilio"
    label: Pedido a domicilio
    examples:
      - Quiero hacer un pedido con despacho
      - Necesito 40 kilos de compost
      - ¿Me pueden traer tierra de hoja el sábado?
      - text: Mándenme corteza a Los Aromos 455
        slots: {producto: corteza, direccion: Los Aromos 455}
      - Quisiera comprar humus con envío a la casa
    slots:
      producto:
        label: Producto
        ask: ¿Qué producto necesitas?
        options:
          tierra: {label: Tierra de hoja, synonyms: [tierra, sustrato]}
          compost: {label: Compost, synonyms: [composta, abono]}
          humus: {label: Humus de lombriz, synonyms: [humus, vermicompost]}
          corteza: {label: Corteza de pino, synonyms: [corteza, mulch, chips]}
      peso: {type: number, unit: kg, min: 1, max: 3000, label: Peso, ask: "¿Cuántos kilos?"}
      dia: {type: date, min: today, label: Día de entrega, ask: "¿Qué día lo llevamos?"}
      direccion: {type: text, label: Dirección, ask: "¿A qué dirección?"}
      telefono: {type: phone, label: Teléfono, ask: "¿Cuál es tu teléfono?"}
  visita:
    about: Pedir que un jardinero visite mi jardín
    label: Visita del jardinero
    examples:
      - Quiero agendar la visita de un jardinero
      - ¿Puede venir alguien a ver mi jardín mañana a las 10?
      - text: Necesito un jardinero porque el pasto se está secando
        slots: {problema: el pasto se está secando}
      - text: Soy Paula Reyes y quiero que revisen mis plantas en la casa
        slots: {nombre: Paula Reyes}
      - Quiero arreglar el patio y tengo un presupuesto de 200.000 pesos
    slots:
      problema: {type: text, label: Problema, ask: "¿Qué le pasa a tu jardín?"}
      dia: {type: date, min: today, label: Día, ask: "¿Qué día podemos ir?"}
      hora: {type: time, min: "08:00", max: "19:00", label: Hora, ask: "¿A qué hora?"}
      riego: {type: boolean, label: Riego automático, ask: "¿Tienes riego automático?", cues: [riego, aspersores]}
      presupuesto: {type: money, currency: CLP, label: Presupuesto, ask: "¿Cuánto quieres gastar como máximo?"}
      direccion: {type: text, label: Dirección, ask: "¿Cuál es la dirección?"}
      nombre: {type: text, label: Nombre, ask: "¿Por quién preguntamos?"}
  taller:
    about: Inscribirse en un taller
    label: Taller
    examples:
      - Quiero inscribirme en un taller
      - ¿Quedan cupos para el curso de bonsái?
      - Somos 3 personas para la clase de huerto del sábado
      - text: "Anótame en el taller de suculentas, me llamo Diego Araya"
        slots: {tema: suculentas, nombre: Diego Araya}
      - Me gustaría tomar un curso de jardinería
    slots:
      tema:
        label: Taller
        ask: ¿Qué taller te interesa?
        options:
          huerto: {label: Huerto urbano, synonyms: [huerto, huerta, hortalizas]}
          bonsai: {label: Bonsái, synonyms: [árboles en miniatura]}
          suculentas: {label: Suculentas, synonyms: [cactus, crasas]}
      dia: {type: date, min: today, label: Día, ask: "¿Qué día quieres venir?"}
      personas: {type: integer, min: 1, max: 20, label: Personas, ask: "¿Cuántas personas vienen?"}
      nombre: {type: text, label: Nombre, ask: "¿A nombre de quién?"}
      correo: {type: email, label: Correo, ask: "¿Cuál es tu correo?"}
