name: Pastelería La Jacaranda
about: Pasteles por encargo, mesas de postres y atención a clientes en Guadalajara
languages: [es]
timezone: America/Mexico_City
region: MX
tasks:
  pastel:
    about: Encargar un pastel para recoger en tienda
    label: Encargar un pastel
    examples:
      - Quiero encargar un pastel
      - Necesito un pastel de cumpleaños para el sábado
      - ¿Me pueden hacer un pastel de chocolate de dos kilos?
      - Quisiera hacer un pedido de un tres leches con velitas
      - text: Un pastel de vainilla a nombre de Laura Méndez
        slots: {sabor: vainilla, nombre: Laura Méndez}
    slots:
      sabor:
        label: Sabor
        ask: ¿De qué sabor lo quieres?
        options:
          chocolate: {label: Chocolate, synonyms: [choco, cacao]}
          tres_leches: {label: Tres leches, synonyms: [3 leches]}
          fresa: {label: Fresa, synonyms: [frutilla, fresas con crema]}
          vainilla: {label: Vainilla}
          cajeta: {label: Cajeta, synonyms: [dulce de leche, arequipe]}
      peso: {type: number, unit: kg, min: 0.5, max: 12, label: Peso, ask: "¿De cuántos kilos?"}
      dia: {type: date, min: today, label: Día, ask: "¿Para qué día es?"}
      hora: {type: time, min: "09:00", max: "20:00", label: Hora, ask: "¿A qué hora pasas por él?"}
      velas: {type: boolean, label: Velas, ask: "¿Lo quieres con velas?", cues: [velitas]}
      nombre: {type: text, label: Nombre, ask: "¿A nombre de quién queda el pedido?"}
      telefono: {type: phone, label: Teléfono, ask: "¿Cuál es tu teléfono?", cues: [celular]}
  mesa:
    about: Cotizar una mesa de postres para un evento
    label: Mesa de postres
    examples:
      - Quiero cotizar una mesa de postres
      - ¿Ponen mesas de dulces para bodas?
      - Necesito postres para un evento de 60 invitados
      - Busco una barra de postres y tengo 5000 pesos
      - text: Mesa de postres para un bautizo en Avenida Vallarta 1500
        slots: {evento: bautizo, direccion: Avenida Vallarta 1500}
    slots:
      evento:
        label: Evento
        ask: ¿Qué tipo de evento es?
        options:
          boda: {label: Boda, synonyms: [casamiento, matrimonio]}
          quince: {label: XV años, synonyms: [quince años, quinceañera]}
          bautizo: {label: Bautizo, synonyms: [bautismo]}
          empresa: {label: Evento de empresa, synonyms: [corporativo, oficina, trabajo]}
      invitados: {type: integer, min: 10, max: 800, label: Invitados, ask: "¿Cuántos invitados esperas?", cues: [personas]}
      fecha: {type: date, min: today, label: Fecha, ask: "¿Cuándo es el evento?"}
      presupuesto: {type: money, currency: MXN, label: Presupuesto, ask: "¿Qué presupuesto tienes?"}
      direccion: {type: text, label: Dirección, ask: "¿En qué dirección será?"}
      correo: {type: email, label: Correo, ask: "¿A qué correo te mandamos la cotización?"}
  queja:
    about: Poner una queja sobre una compra
    label: Queja
    examples:
      - Quiero poner una queja
      - Tuve un problema con mi pedido de ayer
      - Necesito que me devuelvan mi dinero
      - text: Quiero reclamar porque el pastel estaba seco
        slots: {motivo: el pastel estaba seco}
      - text: Tengo una queja, me cobraron de más
        slots: {motivo: me cobraron de más}
    slots:
      motivo: {type: text, label: Motivo, ask: "Cuéntanos, ¿qué pasó?"}
      fecha: {type: date, max: today, label: Fecha de compra, ask: "¿Qué día hiciste la compra?"}
      monto: {type: money, currency: MXN, label: Monto, ask: "¿Cuánto pagaste?"}
      ticket: {type: boolean, label: Tiene ticket, ask: "¿Tienes el ticket?", cues: [recibo, comprobante]}
      correo: {type: email, label: Correo, ask: "¿A qué correo te respondemos?"}
