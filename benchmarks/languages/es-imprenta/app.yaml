name: Imprenta El Colibrí
about: Impresos, lonas y diseño en Guadalajara
languages: [es]
timezone: America/Mexico_City
region: MX
tasks:
  impresos:
    about: "Mandar a imprimir volantes, tarjetas, invitaciones o carteles"
    label: Pedido de impresos
    examples:
      - Quiero hacer un pedido de impresión
      - Necesito 500 volantes para el viernes
      - ¿Me pueden imprimir tarjetas de presentación a color?
      - text: Quisiera unas invitaciones a nombre de Rocío Bañuelos
        slots: {producto: invitaciones, nombre: Rocío Bañuelos}
      - Vengo a encargar unos carteles
    slots:
      producto:
        label: Producto
        ask: ¿Qué desea imprimir?
        options:
          volantes: {label: Volantes, synonyms: [flyers, folletos, hojas de propaganda]}
          tarjetas: {label: Tarjetas de presentación, synonyms: [tarjetas, tarjetas de visita]}
          invitaciones: {label: Invitaciones, synonyms: [participaciones]}
          carteles: {label: Carteles, synonyms: [pósters, afiches]}
      cantidad: {type: integer, min: 1, max: 100000, label: Cantidad, ask: "¿Cuántas piezas necesita?"}
      color: {type: boolean, label: A color, ask: "¿La impresión es a color?", cues: [color, a color]}
      entrega: {type: date, min: today, label: Fecha de entrega, ask: "¿Para qué día lo necesita?"}
      nombre: {type: text, label: Nombre, ask: "¿A nombre de quién va el pedido?"}
      correo: {type: email, label: Correo, ask: "¿A qué correo le enviamos la prueba?"}
  lona:
    about: Cotizar una lona con instalación
    label: Cotizar lona
    examples:
      - Quiero cotizar una lona
      - ¿Cuánto sale una lona de 3 metros?
      - Necesito una manta para mi negocio y tengo 900 pesos
      - text: Una lona para instalar en Avenida Juárez 215
        slots: {direccion: Avenida Juárez 215}
      - Busco quien me haga y me coloque un banner de malla
    slots:
      largo: {type: number, unit: m, min: 0.3, max: 40, label: Largo, ask: "¿Cuántos metros de largo?"}
      material:
        label: Material
        ask: ¿En qué material la quiere?
        options:
          vinil: {label: Vinil, synonyms: [vinilo, plástico, PVC]}
          malla: {label: Malla, synonyms: [mesh, microperforada]}
          tela: {label: Tela, synonyms: [textil, poliéster]}
      presupuesto: {type: money, currency: MXN, label: Presupuesto, ask: "¿Cuál es su presupuesto?"}
      direccion: {type: text, label: Dirección, ask: "¿En qué dirección se instala?"}
      telefono: {type: phone, label: Teléfono, ask: "¿Nos deja un teléfono?"}
  diseno:
    about: Agendar una cita con la diseñadora
    label: Cita de diseño
    examples:
      - Quiero una cita con la diseñadora
      - ¿Puedo agendar una asesoría de diseño el martes a las 11?
      - text: Necesito que me diseñen un logo para mi taquería
        slots: {idea: un logo para mi taquería}
      - text: Soy Ernesto Lara y quisiera reunirme con alguien de diseño
        slots: {nombre: Ernesto Lara}
      - ¿La diseñadora atiende por videollamada? Quiero apartar un horario
    slots:
      dia: {type: date, min: today, label: Día, ask: "¿Qué día le acomoda?"}
      hora: {type: time, min: "09:00", max: "19:00", label: Hora, ask: "¿A qué hora?"}
      modalidad:
        label: Modalidad
        ask: ¿En el local o por videollamada?
        options:
          presencial: {label: En el local, synonyms: [presencial, en persona, en la imprenta]}
          video: {label: Videollamada, synonyms: [en línea, virtual, Zoom]}
      idea: {type: text, label: Qué hay que diseñar, ask: "¿Qué necesita que diseñemos?"}
      nombre: {type: text, label: Nombre, ask: "¿Cuál es su nombre?"}
