name: Almazara Los Llanos
about: Aceite, visitas y molienda en la Subbética
languages: [es]
timezone: Europe/Madrid
region: ES
contact: Llámenos al 957 00 12 40, de lunes a sábado.
tasks:
  pedido:
    about: Pedir aceite a domicilio
    examples:
      - Quiero hacer un pedido de aceite
      - ¿Me podéis enviar aceite a casa?
      - Quería comprar 10 litros de picual
      - text: Mandadme 20 litros de arbequina a calle Feria 12, Sevilla
        slots: {litros: 20, variedad: arbequina, direccion: "calle Feria 12, Sevilla"}
      - text: Soy Marta Ruiz y necesito unas garrafas de virgen extra
        slots: {nombre: Marta Ruiz}
    slots:
      variedad:
        label: Variedad
        ask: ¿Qué variedad quiere?
        options:
          picual: {label: Picual, synonyms: [intenso, fuerte]}
          arbequina: {label: Arbequina, synonyms: [suave, arbequino]}
          hojiblanca: {label: Hojiblanca, synonyms: [hojiblanco, afrutado]}
      litros: {type: number, unit: l, min: 0.5, max: 500, label: Litros, ask: "¿Cuántos litros quiere?"}
      direccion: {type: text, label: Dirección, ask: "¿A qué dirección lo enviamos?"}
      nombre: {type: text, label: Nombre, ask: "¿A nombre de quién?"}
      factura: {type: boolean, label: Factura, ask: "¿Necesita factura?"}
      correo: {type: email, label: Correo electrónico, ask: "¿Cuál es su correo electrónico?"}
  visita:
    about: Reservar una visita con cata
    examples:
      - Quiero reservar una visita
      - ¿Se puede ver la almazara por dentro?
      - Una cata para cuatro personas el sábado
      - Nos gustaría hacer la visita guiada mañana a las 11
      - text: Reserva de visita con degustación a nombre de Luis Ortega
        slots: {nombre: Luis Ortega}
    slots:
      dia: {type: date, min: today, label: Día, ask: "¿Qué día quieren venir?"}
      hora: {type: time, min: "09:00", max: "19:00", label: Hora, ask: "¿A qué hora?"}
      personas: {type: integer, min: 1, max: 60, label: Personas, ask: "¿Cuántas personas serán?"}
      nombre: {type: text, label: Nombre, ask: "¿A nombre de quién hago la reserva?"}
      telefono: {type: phone, label: Teléfono, ask: "¿Me deja un teléfono de contacto?"}
  reclamacion:
    about: Reclamar por un envío
    examples:
      - Quiero poner una reclamación
      - Tengo un problema con mi envío
      - Quiero que me devolváis el dinero de una compra
      - text: Escribo para quejarme porque faltan dos botellas
        slots: {problema: faltan dos botellas}
      - text: "Reclamo un pedido de 45 euros: la caja llegó mojada"
        slots: {importe: 45, problema: la caja llegó mojada}
    slots:
      problema: {type: text, label: Problema, ask: "¿Qué ha pasado?"}
      compra: {type: date, max: today, label: Fecha de compra, ask: "¿Qué día hizo la compra?"}
      importe: {type: money, currency: EUR, label: Importe, ask: "¿Cuánto pagó?"}
      correo: {type: email, label: Correo electrónico, ask: "¿A qué correo le respondemos?"}
unsupported:
  empleo:
    examples: [Busco trabajo en la campaña, "¿Necesitáis personal?", Quiero enviar mi currículum]
    reply: No atendemos solicitudes de empleo por aquí. Pregunte en la oficina.
