name: Balneario Fuente Serena
about: Reservas, bonos regalo y objetos perdidos
languages: [es]
region: ES
timezone: Europe/Madrid
contact: Llámanos a recepción, al 976 555 010, de 10:00 a 21:00.
tasks:
  reserva:
    about: Reservar un circuito termal o un tratamiento
    label: Reservar
    examples:
      - Quiero hacer una reserva
      - ¿Tenéis hueco para el circuito termal el sábado?
      - Me gustaría pedir hora para un masaje
      - text: Resérvame unos barros para dos personas a nombre de Elena Soto
        slots: {servicio: barros, personas: 2, nombre: Elena Soto}
      - Queremos ir al balneario mañana a las 17:00
    slots:
      servicio:
        label: Servicio
        ask: ¿Qué servicio quieres reservar?
        options:
          circuito: {label: Circuito termal, synonyms: [circuito, piscinas, termas, spa]}
          masaje: {label: Masaje, synonyms: [masajes, descontracturante, quiromasaje]}
          barros: {label: Envoltura de barros, synonyms: [barros, lodos, fangos]}
          facial: {label: Tratamiento facial, synonyms: [facial, limpieza de cutis]}
      dia: {type: date, min: today, label: Día, ask: "¿Qué día quieres venir?"}
      hora: {type: time, min: "10:00", max: "21:00", label: Hora, ask: "¿A qué hora?"}
      personas: {type: integer, min: 1, max: 12, label: Personas, ask: "¿Cuántas personas sois?"}
      albornoz: {type: boolean, label: Albornoz, ask: "¿Queréis alquilar albornoz?", cues: [albornoces]}
      nombre: {type: text, label: Nombre, ask: "¿A nombre de quién hago la reserva?"}
      telefono: {type: phone, label: Teléfono, ask: "¿Me dejas un teléfono de contacto?"}
  bono:
    about: Comprar un bono regalo y enviarlo a domicilio
    label: Bono regalo
    examples:
      - Quiero comprar un bono regalo
      - ¿Vendéis tarjetas regalo?
      - text: Un vale de 60 euros para Marta Gil
        slots: {importe: 60, destinatario: Marta Gil}
      - text: "Enviad un cheque regalo a calle Mayor 14, Teruel"
        slots: {direccion: "calle Mayor 14, Teruel"}
      - Me gustaría regalarle a alguien una visita al balneario
    slots:
      importe: {type: money, currency: EUR, min: 20, max: 1000, label: Importe, ask: "¿De cuánto quieres el bono?"}
      destinatario: {type: text, label: Nombre del destinatario, ask: "¿Cómo se llama la persona que lo recibe?"}
      direccion: {type: text, label: Dirección, ask: "¿A qué dirección lo enviamos?"}
      correo: {type: email, label: Correo, ask: "¿A qué correo te mandamos el recibo?"}
  perdido:
    about: Avisar de un objeto perdido en el balneario
    label: Objeto perdido
    examples:
      - He perdido una cosa en el balneario
      - text: Ayer me dejé unas chanclas azules en el vestuario
        slots: {dia: Ayer, objeto: unas chanclas azules, zona: vestuarios}
      - ¿Tenéis objetos perdidos?
      - text: Creo que olvidé un reloj plateado allí
        slots: {objeto: un reloj plateado}
      - No encuentro algo que llevaba cuando fui
    slots:
      objeto: {type: text, label: Objeto, ask: "¿Qué has perdido? Descríbelo, por favor."}
      dia: {type: date, max: today, label: Día de la visita, ask: "¿Qué día estuviste aquí?"}
      zona:
        label: Zona
        ask: ¿En qué zona crees que se quedó?
        options:
          vestuarios: {label: Vestuarios, synonyms: [vestuario, taquilla, duchas]}
          sauna: {label: Sauna, synonyms: [baño turco, baño de vapor]}
          cafeteria: {label: Cafetería, synonyms: [bar, terraza]}
          aparcamiento: {label: Aparcamiento, synonyms: [parking]}
      minutos: {type: number, unit: minutes, min: 5, max: 720, label: Duración de la visita, ask: "¿Cuánto duró tu visita? Nos ayuda a revisar las cámaras."}
      telefono: {type: phone, label: Teléfono, ask: "¿A qué teléfono te avisamos si aparece?"}
