name: Fletes El Hornero
about: Mudanzas, envíos y guardamuebles en Buenos Aires
languages: [es]
timezone: America/Argentina/Buenos_Aires
region: AR
tasks:
  mudanza:
    about: Reservar una mudanza
    label: Mudanza
    examples:
      - Quiero reservar una mudanza
      - Me mudo el viernes y necesito un camión
      - ¿Hacen mudanzas con embalaje?
      - Busco una camioneta y dos ayudantes para mudarme
      - text: Mudanza desde Av. Rivadavia 4500 hasta Cabildo 2200
        slots: {origen: Av. Rivadavia 4500, destino: Cabildo 2200}
    slots:
      dia: {type: date, min: today, label: Día, ask: "¿Qué día te mudás?"}
      hora: {type: time, label: Hora, ask: "¿A qué hora arrancamos?"}
      origen: {type: text, label: Origen, ask: "¿De qué dirección salimos?"}
      destino: {type: text, label: Destino, ask: "¿A qué dirección vamos?"}
      vehiculo:
        label: Vehículo
        ask: ¿Qué vehículo necesitás?
        options:
          utilitario: {label: Utilitario, synonyms: [kangoo, furgoneta]}
          camioneta: {label: Camioneta, synonyms: [chata, pickup]}
          camion: {label: Camión, synonyms: [el más grande]}
      ayudantes: {type: integer, min: 0, max: 8, label: Ayudantes, ask: "¿Cuántos ayudantes querés?", cues: [peones]}
      embalaje: {type: boolean, label: Embalaje, ask: "¿Querés que embalemos nosotros?"}
      telefono: {type: phone, label: Teléfono, ask: "¿Nos dejás un teléfono?"}
  envio:
    about: Enviar un paquete o encomienda
    label: Envío
    examples:
      - Quiero hacer un envío
      - Tengo que mandar un paquete de 5 kilos
      - ¿Pueden retirar una encomienda mañana?
      - text: Necesito enviar una bicicleta a Corrientes 3100
        slots: {contenido: una bicicleta, destino: Corrientes 3100}
      - text: Quiero mandarle libros a Pablo Sosa
        slots: {contenido: libros, destinatario: Pablo Sosa}
    slots:
      contenido: {type: text, label: Contenido, ask: "¿Qué vas a enviar?"}
      peso: {type: number, unit: kg, max: 500, label: Peso, ask: "¿Cuánto pesa?"}
      valor: {type: money, currency: ARS, label: Valor declarado, ask: "¿Qué valor declarás?"}
      destinatario: {type: text, label: Destinatario, ask: "¿Quién lo recibe?"}
      destino: {type: text, label: Dirección de entrega, ask: "¿En qué dirección lo entregamos?"}
      dia: {type: date, min: today, label: Día de retiro, ask: "¿Qué día lo retiramos?"}
  baulera:
    about: Alquilar una baulera para guardar cosas
    label: Guardamuebles
    examples:
      - Quiero alquilar una baulera
      - ¿Tienen guardamuebles?
      - Necesito guardar mis cosas por tres meses
      - Busco un depósito de 6 metros cuadrados con seguro
      - text: Soy Marina Costa y necesito un lugar para dejar muebles
        slots: {nombre: Marina Costa}
    slots:
      superficie: {type: number, unit: m2, min: 1, max: 100, label: Superficie, ask: "¿De cuántos metros cuadrados?"}
      meses: {type: integer, min: 1, max: 60, label: Meses, ask: "¿Por cuántos meses?"}
      inicio: {type: date, min: today, label: Inicio, ask: "¿Desde qué día?"}
      seguro: {type: boolean, label: Seguro, ask: "¿Querés contratar el seguro?"}
      nombre: {type: text, label: Nombre, ask: "¿Cuál es tu nombre y apellido?"}
      correo: {type: email, label: Correo, ask: "¿Cuál es tu mail?"}
