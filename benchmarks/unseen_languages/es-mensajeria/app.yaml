name: Mensajería El Colibrí
about: Envíos el mismo día en Guadalajara
languages: [es]
region: MX
timezone: America/Mexico_City
contact: Márcanos al 33 5555 0142.
unsupported:
  internacional:
    examples: [Quiero mandar un paquete a Estados Unidos, "¿Hacen envíos internacionales?", Necesito enviar una caja al extranjero]
    reply: Solo entregamos en Guadalajara y su zona metropolitana.
  empleo:
    examples: [Busco trabajo de repartidor, "¿Tienen vacantes?", Quiero dejar mi currículum]
    reply: Por este medio no recibimos solicitudes de empleo.
tasks:
  recoleccion:
    about: Programar la recolección de un paquete
    label: Recolección
    examples:
      - Quiero programar una recolección
      - ¿Pueden pasar mañana por un paquete?
      - text: Necesito que recojan una caja en Avenida Juárez 410
        slots: {direccion: Avenida Juárez 410}
      - text: "Soy Laura Méndez, quiero hacer un envío exprés de 3 kilos"
        slots: {nombre: Laura Méndez, servicio: expres, peso: 3}
      - Mándenme un mensajero por favor
    slots:
      direccion: {type: text, label: Dirección, ask: "¿En qué dirección lo recogemos?", cues: [domicilio]}
      fecha: {type: date, min: today, label: Fecha, ask: "¿Qué día pasamos?"}
      hora: {type: time, min: "08:00", max: "19:00", label: Hora, ask: "¿A qué hora pasamos?"}
      peso: {type: number, unit: kg, min: 0.05, max: 70, label: Peso, ask: "¿Cuánto pesa el envío?"}
      servicio:
        label: Servicio
        ask: ¿Qué servicio prefiere?
        options:
          economico: {label: Económico, synonyms: [barato, ahorro]}
          estandar: {label: Estándar, synonyms: [normal, regular]}
          expres: {label: Exprés, synonyms: [express, urgente, rápido]}
      fragil: {type: boolean, label: Frágil, ask: "¿El contenido es frágil?", cues: [delicado]}
      nombre: {type: text, label: Nombre, ask: "¿Por quién preguntamos al llegar?"}
  reclamo:
    about: Reportar un paquete dañado o perdido y pedir un reembolso
    label: Reclamación
    examples:
      - Quiero levantar una reclamación
      - Mi paquete llegó dañado
      - text: Me extraviaron un envío que traía unos tenis blancos
        slots: {problema: extravio, contenido: unos tenis blancos}
      - Tengo una queja con una entrega y quiero mi reembolso
      - text: Mandé una licuadora de 900 pesos y llegó rota
        slots: {contenido: una licuadora, valor: 900, problema: dano}
    slots:
      problema:
        label: Problema
        ask: ¿Qué pasó con el envío?
        options:
          dano: {label: Llegó dañado, synonyms: [dañado, roto, rota, golpeado, aplastado, maltratado]}
          extravio: {label: Extraviado, synonyms: [perdido, se perdió, nunca llegó, extraviaron]}
          incompleto: {label: Incompleto, synonyms: [faltan piezas, faltante]}
      contenido: {type: text, label: Contenido, ask: "¿Qué venía en el paquete?"}
      fecha: {type: date, max: today, label: Fecha de envío, ask: "¿Qué día se envió?"}
      valor: {type: money, currency: MXN, min: 1, label: Valor, ask: "¿Cuánto vale el contenido?"}
      correo: {type: email, label: Correo, ask: "¿A qué correo le respondemos?"}
  cuenta:
    about: Abrir una cuenta empresarial con tarifas por volumen
    label: Cuenta empresarial
    examples:
      - Quiero abrir una cuenta empresarial
      - ¿Manejan tarifas para negocios?
      - text: Quiero dar de alta a mi empresa Dulces Lupita
        slots: {empresa: Dulces Lupita}
      - Tengo una tienda en línea y hago 80 envíos al mes
      - Nos interesa un convenio corporativo
    slots:
      empresa: {type: text, label: Empresa, ask: "¿Cómo se llama su negocio?"}
      envios: {type: integer, min: 10, max: 20000, label: Envíos al mes, ask: "¿Cuántos envíos hace al mes?"}
      factura: {type: boolean, label: Factura, ask: "¿Requiere factura?"}
      telefono: {type: phone, label: Teléfono, ask: "¿A qué número le marcamos?", cues: [celular]}
