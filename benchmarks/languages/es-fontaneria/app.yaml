name: Fontanería Hermanos Robledo
about: Averías, termos y revisiones de caldera en Valladolid
languages: [es]
timezone: Europe/Madrid
region: ES
contact: Llámenos al 983 55 01 20, de lunes a sábado.
tasks:
  averia:
    about: Avisar de una avería de fontanería
    label: Avería
    examples:
      - Quiero dar un aviso de avería
      - Necesito que venga un fontanero
      - Se me ha roto algo en el baño y es urgente
      - text: Tengo una avería, el grifo no cierra
        slots: {problema: el grifo no cierra}
      - text: Mandad a alguien a calle Mayor 8, que el lavabo está atascado
        slots: {direccion: calle Mayor 8, problema: el lavabo está atascado}
    slots:
      problema: {type: text, label: Problema, ask: "¿Qué es lo que ocurre?"}
      direccion: {type: text, label: Dirección, ask: "¿A qué dirección vamos?"}
      urgente: {type: boolean, label: Urgente, ask: "¿Es urgente?", cues: [urgencia]}
      dia: {type: date, min: today, label: Día, ask: "¿Qué día le viene bien?"}
      hora: {type: time, min: "08:00", max: "19:30", label: Hora, ask: "¿A qué hora?"}
      telefono: {type: phone, label: Teléfono, ask: "¿A qué teléfono podemos llamarle?"}
  termo:
    about: Pedir presupuesto para instalar un termo o calentador
    label: Presupuesto de termo
    examples:
      - Quiero presupuesto para un termo nuevo
      - ¿Cuánto cuesta instalar un calentador?
      - Me gustaría cambiar el termo por uno eléctrico de 80 litros
      - Busco un calentador de gas por unos 500 euros
      - text: Soy Elena Prieto y quiero poner un termo
        slots: {nombre: Elena Prieto}
    slots:
      tipo:
        label: Tipo
        ask: ¿De qué tipo lo quiere?
        options:
          electrico: {label: Eléctrico, synonyms: [de luz, electricidad]}
          gas: {label: Gas, synonyms: [butano, gas natural, de bombona]}
          aerotermia: {label: Aerotermia, synonyms: [bomba de calor]}
      capacidad: {type: number, unit: l, min: 5, max: 500, label: Capacidad, ask: "¿De cuántos litros?"}
      personas: {type: integer, min: 1, max: 15, label: Personas en casa, ask: "¿Cuántas personas viven en la casa?"}
      presupuesto: {type: money, currency: EUR, label: Presupuesto máximo, ask: "¿Cuánto quiere gastar como máximo?"}
      nombre: {type: text, label: Nombre, ask: "¿A nombre de quién hacemos el presupuesto?"}
      correo: {type: email, label: Correo, ask: "¿A qué correo se lo enviamos?"}
  revision:
    about: Pedir cita para la revisión de la caldera
    label: Revisión de caldera
    examples:
      - Quiero pedir cita para revisar la caldera
      - Me toca la revisión anual
      - ¿Hacéis el mantenimiento de calderas?
      - Revisión de la caldera el jueves a las 10
      - text: Cita para el mantenimiento a nombre de Andrés Gil
        slots: {nombre: Andrés Gil}
    slots:
      dia: {type: date, min: today, label: Día, ask: "¿Qué día hacemos la revisión?"}
      hora: {type: time, min: "08:00", max: "19:30", label: Hora, ask: "¿A qué hora pasamos?"}
      contrato: {type: boolean, label: Contrato de mantenimiento, ask: "¿Tiene contrato de mantenimiento con nosotros?", cues: [contrato]}
      nombre: {type: text, label: Nombre, ask: "¿Cómo se llama?"}
      direccion: {type: text, label: Dirección, ask: "¿Cuál es la dirección?"}
unsupported:
  electrodomesticos:
    examples: ["¿Arregláis lavadoras?", Se me ha estropeado la nevera, Necesito reparar el horno]
    reply: Lo sentimos, no reparamos electrodomésticos.
  empleo:
    examples: [Busco trabajo de fontanero, "¿Dónde mando mi currículum?", "¿Tenéis vacantes?"]
    reply: Ahora mismo no tenemos vacantes.
