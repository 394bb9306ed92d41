name: Autoescuela La Rotonda
about: Clases prácticas, matrículas y pagos en Valladolid
languages: [es]
timezone: Europe/Madrid
region: ES
contact: Llámanos al 983 20 14 50, de lunes a viernes.
tasks:
  clase:
    about: Reservar una clase práctica de conducir
    label: Clase práctica
    examples:
      - Quiero reservar una clase práctica
      - ¿Tenéis hueco para una práctica el jueves?
      - Necesito dar una clase de conducir de 90 minutos
      - text: "Una práctica mañana a las 10:00, recogedme en calle Santiago 14"
        slots: {dia: mañana, hora: "10:00", recogida: calle Santiago 14}
      - text: Soy Marta Gil y quería coger una clase con el automático
        slots: {nombre: Marta Gil, vehiculo: automatico}
    slots:
      dia: {type: date, min: today, label: Día, ask: "¿Qué día quieres la clase?"}
      hora: {type: time, min: "08:00", max: "19:30", label: Hora, ask: "¿A qué hora?"}
      duracion: {type: number, unit: minutes, min: 30, max: 180, label: Duración, ask: "¿De cuántos minutos la quieres?"}
      vehiculo:
        label: Vehículo
        ask: ¿Con qué vehículo?
        options:
          manual: {label: Coche manual, synonyms: [manual, de marchas, con embrague]}
          automatico: {label: Coche automático, synonyms: [automático, sin marchas]}
          moto: {label: Moto, synonyms: [motocicleta, scooter]}
      recogida: {type: text, label: Dirección de recogida, ask: "¿En qué dirección te recogemos?"}
      nombre: {type: text, label: Nombre, ask: "¿Cómo te llamas?"}
  matricula:
    about: Matricularse para sacarse un carné
    label: Matrícula
    examples:
      - Quiero matricularme en la autoescuela
      - Me gustaría sacarme el carné de coche
      - ¿Cómo me apunto para el permiso de moto?
      - text: Me llamo Iván Prieto Sanz y quiero inscribirme
        slots: {nombre: Iván Prieto Sanz}
      - "Tengo 19 años y quiero empezar con el carné, ya tengo el teórico"
    slots:
      permiso:
        label: Permiso
        ask: ¿Qué permiso quieres sacarte?
        options:
          coche: {label: Coche, synonyms: [turismo, permiso B, carné B]}
          moto: {label: Moto, synonyms: [motocicleta, A1, A2]}
          camion: {label: Camión, synonyms: [permiso C, carné C, tráiler]}
      edad: {type: integer, min: 16, max: 99, label: Edad, ask: "¿Cuántos años tienes?"}
      teorico: {type: boolean, label: Teórico aprobado, ask: "¿Tienes ya aprobado el teórico?", cues: [teórico, examen teórico]}
      nombre: {type: text, label: Nombre, ask: "¿Cuál es tu nombre completo?"}
      telefono: {type: phone, label: Teléfono, ask: "¿A qué teléfono te llamamos?"}
  devolucion:
    about: Pedir la devolución de un cobro
    label: Devolución
    examples:
      - Quiero pedir una devolución
      - Me habéis cobrado de más
      - Necesito el reembolso de 45 euros que pagué ayer
      - text: Devolvedme el dinero porque el profesor no se presentó
        slots: {motivo: el profesor no se presentó}
      - Hay un cargo vuestro en mi cuenta que está mal
    slots:
      importe: {type: money, currency: EUR, label: Importe, ask: "¿De qué importe es el cobro?"}
      fecha: {type: date, max: today, label: Fecha del cobro, ask: "¿Qué día se hizo el cobro?"}
      motivo: {type: text, label: Motivo, ask: "¿Cuál es el motivo de la devolución?"}
      correo: {type: email, label: Correo, ask: "¿A qué correo te escribimos?"}
unsupported:
  multas:
    examples: [Quiero recurrir una multa, "¿Dónde pago una multa de tráfico?", Me han puesto una sanción por aparcar mal]
    reply: No gestionamos multas. Puedes hacerlo en la sede de la DGT.
  renovacion:
    examples: [Tengo que renovar el carné, "¿Hacéis el psicotécnico?", Se me ha caducado el permiso de conducir]
    reply: Las renovaciones se hacen en un centro de reconocimiento médico.
