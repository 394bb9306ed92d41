# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00.

- text: "Hola, ¿cómo va? Quería ir a ver el depto de Thames 1435 el miércoles a las 17 hs"
  task: "visita"
  slots: {"direccion": "Thames 1435", "dia": "2027-03-10", "hora": "17:00"}

- text: "buenas se puede visitar el q tienen publicado?"
  task: "visita"
  slots: {}

- text: "Mi nombre es Graciela Kaplan y desearía agendar una visita para el 18 de marzo"
  task: "visita"
  slots: {"nombre": "Graciela Kaplan", "dia": "2027-03-18"}

- text: "Che, ¿podré pasar a verlo mañana tipo 11?"
  task: "visita"
  slots: {"dia": "2027-03-09", "hora": "11:00"}

- text: "Busco PH de tres ambientes para alquilar, hasta $850.000"
  task: "busqueda"
  slots: {"tipo": "ph", "ambientes": 3, "presupuesto": 850000}

- text: "alquiler dpto 2 amb sin mascotas"
  task: "busqueda"
  slots: {"tipo": "departamento", "ambientes": 2, "mascotas": false}

- text: "Buenas, se me vence el contrato y ando necesitando alquilar"
  task: "busqueda"
  slots: {}

- text: "Nos trasladan desde Montevideo por trabajo y precisamos alquilar un apartamento a partir del 15 de abril. Tenemos un perro."
  task: "busqueda"
  slots: {"tipo": "departamento", "desde": "2027-04-15", "mascotas": true}

- text: "Quisiera tasar un dúplex de 95 m2 con cochera"
  task: "tasacion"
  slots: {"tipo": "duplex", "superficie": 95, "cochera": true}

- text: "hacen tasasiones?"
  task: "tasacion"
  slots: {}

- text: "Heredé una casa en Bacacay 3370 y no tengo idea de cuánto puede valer"
  task: "tasacion"
  slots: {"tipo": "casa", "direccion": "Bacacay 3370"}

- text: "Estimados: solicito la tasación de mi departamento. Pueden comunicarse al 011 4862-7719."
  task: "tasacion"
  slots: {"tipo": "departamento", "telefono": "+541148627719"}

- text: "a cuanto esta el dolar blue"
  task: null

- text: "¿Venden seguros para el auto?"
  task: null

- text: "Hola, una docena de empanadas para retirar"
  task: null

- before:
    - "Quiero coordinar una visita"
  text: "La que está en Av. Rivadavia 5120, 7° C"
  task: "visita"
  slots: {"direccion": "Av. Rivadavia 5120, 7° C"}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
  text: "el sabado a las 10 de la mañana"
  task: "visita"
  slots: {"dia": "2027-03-13", "hora": "10:00"}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
  text: "Yo podría recién el martes 16"
  task: "visita"
  slots: {"dia": "2027-03-16"}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
    - {"edit": {"dia": "2027-03-11"}}
  text: "Tipo seis y cuarto, cuando salgo del laburo"
  task: "visita"
  slots: {"hora": "18:15"}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
    - {"edit": {"dia": "2027-03-11"}}
  text: "14hs"
  task: "visita"
  slots: {"hora": "14:00"}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
  text: "soy facundo di lorenzo"
  task: "visita"
  slots: {"nombre": "facundo di lorenzo"}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
  text: "Agustina Paz"
  task: "visita"
  slots: {"nombre": "Agustina Paz"}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
    - {"edit": {"nombre": "Lucía Benítez"}}
  text: "Anotá: +54 9 11 6123-4490"
  task: "visita"
  slots: {"telefono": "+5491161234490"}

- before:
    - "Estoy buscando algo para alquilar"
  text: "Una casita, de 4 ambientes si hay"
  task: "busqueda"
  slots: {"tipo": "casa", "ambientes": 4}

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
  text: "Con uno me alcanza"
  task: "busqueda"
  slots: {"ambientes": 1}

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
    - {"edit": {"ambientes": 2}}
  text: "Un millón doscientos mil como mucho"
  task: "busqueda"
  slots: {"presupuesto": 1200000}

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
    - {"edit": {"ambientes": 2}}
  text: "hasta 650 lucas"
  task: "busqueda"
  slots: {"presupuesto": 650000}

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
    - {"edit": {"ambientes": 2}}
    - {"edit": {"presupuesto": 700000}}
  text: "Sí, dos gatas"
  task: "busqueda"
  slots: {"mascotas": true}

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
    - {"edit": {"ambientes": 2}}
    - {"edit": {"presupuesto": 700000}}
    - {"edit": {"mascotas": false}}
  text: "Desde el primero de mayo"
  task: "busqueda"
  slots: {"desde": "2027-05-01"}

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
    - {"edit": {"ambientes": 2}}
    - {"edit": {"presupuesto": 700000}}
    - {"edit": {"mascotas": false}}
    - {"edit": {"desde": "2027-04-01"}}
  text: "Mandámelos a sole.acuna@example.com.ar, gracias"
  task: "busqueda"
  slots: {"correo": "sole.acuna@example.com.ar"}

- before:
    - "Quiero pedir una tasación"
    - {"edit": {"tipo": "casa"}}
  text: "Queda en Olazábal 4471, Villa Urquiza"
  task: "tasacion"
  slots: {"direccion": "Olazábal 4471, Villa Urquiza"}

- before:
    - "Quiero pedir una tasación"
    - {"edit": {"tipo": "casa"}}
    - {"edit": {"direccion": "Nazca 880"}}
  text: "Según la escritura, 68,5 m²"
  task: "tasacion"
  slots: {"superficie": 68.5}

- before:
    - "Quiero pedir una tasación"
    - {"edit": {"tipo": "casa"}}
    - {"edit": {"direccion": "Nazca 880"}}
  text: "ciento diez, y no tiene cochera"
  task: "tasacion"
  slots: {"superficie": 110, "cochera": false}

- before:
    - "Quiero pedir una tasación"
    - {"edit": {"tipo": "casa"}}
    - {"edit": {"direccion": "Nazca 880"}}
    - {"edit": {"superficie": 120}}
  text: "nop"
  task: "tasacion"
  slots: {"cochera": false}

- before:
    - "Quiero pedir una tasación"
    - {"edit": {"tipo": "casa"}}
    - {"edit": {"direccion": "Nazca 880"}}
    - {"edit": {"superficie": 120}}
    - {"edit": {"cochera": true}}
  text: "Bien cuidada, aunque con algo de humedad en el baño"
  task: "tasacion"
  slots: {"estado": "Bien cuidada, aunque con algo de humedad en el baño"}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
  text: "Uy, el jueves se me complica. ¿Lo pasamos al viernes?"
  task: "visita"
  slots: {"dia": "2027-03-12"}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
    - {"edit": {"nombre": "Lucía Benítez"}}
    - {"edit": {"telefono": "+541147852231"}}
  text: "mejor una hora antes"
  task: "visita"
  slots: {"hora": "14:00"}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
  text: "Perdón, te pasé mal la dirección, es Conesa 2410"
  task: "visita"
  slots: {"direccion": "Conesa 2410"}

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
    - {"edit": {"ambientes": 2}}
    - {"edit": {"presupuesto": 700000}}
  text: "En realidad me puedo estirar hasta 780.000"
  task: "busqueda"
  slots: {"presupuesto": 780000}

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
    - {"edit": {"ambientes": 2}}
  text: "no no, 3 ambientes quise decir"
  task: "busqueda"
  slots: {"ambientes": 3}

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
    - {"edit": {"ambientes": 2}}
    - {"edit": {"presupuesto": 700000}}
    - {"edit": {"mascotas": false}}
    - {"edit": {"desde": "2027-04-01"}}
    - {"edit": {"correo": "lucia@example.com"}}
  text: "Cambiá la fecha de ingreso al 10/4"
  task: "busqueda"
  slots: {"desde": "2027-04-10"}

- before:
    - "Quiero pedir una tasación"
    - {"edit": {"tipo": "casa"}}
    - {"edit": {"direccion": "Nazca 880"}}
  text: "Ojo que no es una casa, es un PH"
  task: "tasacion"
  slots: {"tipo": "ph"}

- before:
    - "Quiero pedir una tasación"
    - {"edit": {"tipo": "casa"}}
    - {"edit": {"direccion": "Nazca 880"}}
    - {"edit": {"superficie": 120}}
    - {"edit": {"cochera": true}}
    - {"edit": {"estado": "muy bueno"}}
    - {"edit": {"telefono": "+541147852231"}}
  text: "Son 135 metros cuadrados, no 120"
  task: "tasacion"
  slots: {"superficie": 135}

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
    - {"edit": {"nombre": "Lucía Benítez"}}
    - {"edit": {"telefono": "+541147852231"}}
  text: "Dale, buenísimo"
  task: "visita"
  then: "confirmed"

- before:
    - "Quiero pedir una tasación"
    - {"edit": {"tipo": "casa"}}
    - {"edit": {"direccion": "Nazca 880"}}
    - {"edit": {"superficie": 120}}
    - {"edit": {"cochera": true}}
    - {"edit": {"estado": "muy bueno"}}
    - {"edit": {"telefono": "+541147852231"}}
  text: "sisi esta todo ok"
  task: "tasacion"
  then: "confirmed"

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
    - {"edit": {"nombre": "Lucía Benítez"}}
    - {"edit": {"telefono": "+541147852231"}}
  text: "Perfecto, pero a las 16:30"
  task: "visita"
  slots: {"hora": "16:30"}

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
    - {"edit": {"ambientes": 2}}
  text: "Dejá, no importa, ya conseguí por otro lado"
  task: null

- before:
    - "Quiero pedir una tasación"
    - {"edit": {"tipo": "casa"}}
    - {"edit": {"direccion": "Nazca 880"}}
    - {"edit": {"superficie": 120}}
    - {"edit": {"cochera": true}}
    - {"edit": {"estado": "muy bueno"}}
    - {"edit": {"telefono": "+541147852231"}}
  text: "¿La tasación tiene algún costo?"
  task: "tasacion"

- before:
    - "Quiero coordinar una visita"
    - {"edit": {"direccion": "Conesa 2140"}}
  text: "Bancame que me fijo en la agenda"
  task: "visita"

- before:
    - "Estoy buscando algo para alquilar"
    - {"edit": {"tipo": "departamento"}}
    - {"edit": {"ambientes": 2}}
    - {"edit": {"presupuesto": 700000}}
    - {"edit": {"mascotas": false}}
    - {"edit": {"desde": "2027-04-01"}}
    - {"edit": {"correo": "lucia@example.com"}}
  text: "Qué caro que está todo, por Dios"
  task: "busqueda"
