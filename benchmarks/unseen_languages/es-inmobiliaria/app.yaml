name: Inmobiliaria Los Tilos
about: Alquileres, visitas y tasaciones en Buenos Aires
languages: [es]
region: AR
timezone: America/Argentina/Buenos_Aires
contact: Llamanos al 11 4555 0180, de lunes a sábado.
tasks:
  visita:
    about: Coordinar una visita a una propiedad publicada
    label: Visitar una propiedad
    examples:
      - Quiero coordinar una visita
      - text: ¿Se puede ir a ver la propiedad de Güemes 3250 el jueves?
        slots: {direccion: Güemes 3250, dia: el jueves}
      - Vi un aviso de ustedes y me gustaría conocer el lugar
      - text: "Soy Pablo Ferrari, quisiera un turno para ver un departamento"
        slots: {nombre: Pablo Ferrari}
      - ¿Me muestran la casa mañana a las 16?
    slots:
      direccion: {type: text, label: Dirección, ask: "¿Cuál es la dirección de la propiedad?"}
      dia: {type: date, min: today, label: Día, ask: "¿Qué día te queda bien?"}
      hora: {type: time, min: "09:00", max: "19:00", label: Hora, ask: "¿A qué hora?", cues: [horario]}
      nombre: {type: text, label: Nombre, ask: "¿Cuál es tu nombre y apellido?"}
      telefono: {type: phone, label: Teléfono, ask: "¿Nos dejás un teléfono?", cues: [celular]}
  busqueda:
    about: Buscar una vivienda en alquiler y recibir avisos
    label: Buscar alquiler
    examples:
      - Estoy buscando algo para alquilar
      - Busco un departamento de 2 ambientes en alquiler
      - ¿Qué tienen en alquiler por hasta 600 mil pesos?
      - Necesito alquilar una casa que acepte mascotas
      - Avísenme cuando entre un alquiler nuevo
    slots:
      tipo:
        label: Tipo de propiedad
        ask: ¿Qué tipo de propiedad buscás?
        options: &tipos
          departamento: {label: Departamento, synonyms: [depto, dpto, apartamento]}
          casa: {label: Casa, synonyms: [chalet, casita]}
          ph: {label: PH, synonyms: [propiedad horizontal]}
          duplex: {label: Dúplex, synonyms: [dos plantas]}
      ambientes: {type: integer, min: 1, max: 10, label: Ambientes, ask: "¿De cuántos ambientes?"}
      presupuesto: {type: money, currency: ARS, min: 100000, label: Presupuesto, ask: "¿Hasta cuánto podés pagar por mes?"}
      mascotas: {type: boolean, label: Mascotas, ask: "¿Tenés mascotas?", cues: [mascota, perro, gato]}
      desde: {type: date, min: today, label: Fecha de ingreso, ask: "¿Desde cuándo lo necesitás?"}
      correo: {type: email, label: Correo, ask: "¿A qué mail te mandamos los avisos?", cues: [mail]}
  tasacion:
    about: Pedir la tasación de tu propiedad
    label: Tasación
    examples:
      - Quiero pedir una tasación
      - ¿Cuánto vale mi departamento de 55 metros cuadrados?
      - text: Necesito tasar una casa en Zapiola 1820
        slots: {tipo: casa, direccion: Zapiola 1820}
      - Pienso vender y quiero saber el valor de mi propiedad
      - text: "¿Me tasan un PH? Está reciclado a nuevo"
        slots: {tipo: ph, estado: reciclado a nuevo}
    slots:
      tipo: {label: Tipo de propiedad, ask: "¿Qué tipo de propiedad es?", options: *tipos}
      direccion: {type: text, label: Dirección, ask: "¿Dónde queda?"}
      superficie: {type: number, unit: m2, min: 10, max: 5000, label: Superficie, ask: "¿Cuántos metros cuadrados tiene?"}
      cochera: {type: boolean, label: Cochera, ask: "¿Tiene cochera?", cues: [garaje]}
      estado: {type: text, label: Estado, ask: "Describí en pocas palabras en qué estado está."}
      telefono: {type: phone, label: Teléfono, ask: "¿A qué teléfono te llama el tasador?"}
