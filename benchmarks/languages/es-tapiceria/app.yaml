name: Tapicería El Capitoné
about: Retapizamos muebles y vendemos telas en Rosario
languages: [es]
timezone: America/Argentina/Buenos_Aires
region: AR
contact: Llamanos al 0341 440-1020.
tasks:
  retapizar:
    about: Pedir presupuesto para retapizar un mueble
    examples:
      - Quiero retapizar un mueble
      - ¿Cuánto sale tapizar seis sillas?
      - Necesito presupuesto para cambiarle el tapizado a un sofá, hasta 400.000 pesos
      - text: Tengo un sillón para arreglar, tiene el asiento hundido
        slots: {mueble: sillon, estado: tiene el asiento hundido}
      - text: Quisiera renovar un respaldo de cama porque la tela está manchada
        slots: {mueble: cabecera, estado: la tela está manchada}
    slots:
      mueble:
        label: Mueble
        ask: ¿Qué mueble es?
        options:
          sofa: {label: Sofá, synonyms: [esquinero, futón, tresillo]}
          sillon: {label: Sillón, synonyms: [sillones, butaca, poltrona]}
          silla: {label: Silla, synonyms: [sillas, banqueta]}
          cabecera: {label: Respaldo de cama, synonyms: [cabecera, cabecero]}
      piezas: {type: integer, min: 1, max: 80, label: Piezas, ask: "¿Cuántas piezas son?"}
      estado: {type: text, label: Estado, ask: "¿Qué problema tiene el mueble?"}
      relleno: {type: boolean, label: Cambio de relleno, ask: "¿Querés cambiar también el relleno?", cues: [relleno, goma espuma]}
      tope: {type: money, currency: ARS, label: Gasto máximo, ask: "¿Hasta cuánto querés gastar?"}
      correo: {type: email, label: Mail, ask: "¿A qué mail te mandamos el presupuesto?"}
  visita:
    about: Pedir una visita a domicilio para medir y ver muestras
    examples:
      - Quiero coordinar una visita a domicilio
      - ¿Pueden venir a tomar medidas el jueves?
      - Necesito que pase el tapicero mañana a las 10
      - text: Vengan con el muestrario a Mendoza 1450
        slots: {direccion: Mendoza 1450}
      - text: Soy Paula Giménez, quería un turno para que vengan a casa
        slots: {nombre: Paula Giménez}
    slots:
      dia: {type: date, min: today, label: Día, ask: "¿Qué día podemos pasar?"}
      hora: {type: time, min: "08:00", max: "19:00", label: Hora, ask: "¿A qué hora?"}
      direccion: {type: text, label: Dirección, ask: "¿Cuál es la dirección?"}
      nombre: {type: text, label: Nombre, ask: "¿Por quién preguntamos?"}
      telefono: {type: phone, label: Teléfono, ask: "¿Nos dejás un teléfono?"}
  tela:
    about: Comprar tela por metro
    examples:
      - Quiero comprar tela
      - ¿Venden género por metro?
      - Necesito 4 metros de chenille
      - Resérvenme dos metros de cuerina para retirar el viernes
      - text: Un corte de lino a nombre de Diego Sosa
        slots: {material: lino, nombre: Diego Sosa}
    slots:
      material:
        label: Tela
        ask: ¿Qué tela buscás?
        options:
          chenille: {label: Chenille, synonyms: [chenil, chenilla]}
          pana: {label: Pana, synonyms: [terciopelo, velvet]}
          cuerina: {label: Cuerina, synonyms: [ecocuero, símil cuero, polipiel]}
          lino: {label: Lino}
      metros: {type: number, unit: m, min: 0.25, max: 100, label: Metros, ask: "¿Cuántos metros?"}
      retiro: {type: date, min: today, label: Día de retiro, ask: "¿Qué día la retirás?"}
      nombre: {type: text, label: Nombre, ask: "¿A nombre de quién la reservamos?"}
