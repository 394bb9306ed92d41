# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).

# Openings
- text: "Buenas, ¿me podéis poner una práctica el miércoles a las cinco y media de la tarde?"
  task: "clase"
  slots: {"dia": "2027-03-10", "hora": "17:30"}
- text: "keria una clase de moto pa mañana"
  task: "clase"
  slots: {"vehiculo": "moto", "dia": "2027-03-09"}
- text: "Hola, soy Nerea Etxeberria. Me gustaría reservar una clase de hora y media el 16 de marzo con el coche de marchas."
  task: "clase"
  slots: {"nombre": "Nerea Etxeberria", "duracion": 90, "dia": "2027-03-16", "vehiculo": "manual"}
- text: "A ver si puedo coger otra práctica, que voy fatal aparcando"
  task: "clase"
  slots: {}
- text: "Clase el viernes por la mañana, a las 9, y que me recojan en Paseo de Zorrilla 101"
  task: "clase"
  slots: {"dia": "2027-03-12", "hora": "09:00", "recogida": "Paseo de Zorrilla 101"}
- text: "Buenos días, acabo de cumplir 18 años y quiero apuntarme para el carnet de coche"
  task: "matricula"
  slots: {"edad": 18, "permiso": "coche"}
- text: "hola quiero hacer la matricula"
  task: "matricula"
  slots: {}
- text: "Quisiera inscribirme para el A2. El teórico todavía no lo tengo. Mi móvil es el 655 41 20 98."
  task: "matricula"
  slots: {"permiso": "moto", "teorico": false, "telefono": "+34655412098"}
- text: "Qué tal, recién llego de Uruguay y me quiero anotar para sacar la licencia de camión"
  task: "matricula"
  slots: {"permiso": "camion"}
- text: "El viernes pasado me cargasteis 37,50 € y quiero que me los devolváis"
  task: "devolucion"
  slots: {"fecha": "2027-03-05", "importe": 37.5}
- text: "me podeis reembolsar un pago??"
  task: "devolucion"
  slots: {}
- text: "Solicito la devolución del recibo de 120 euros del 26 de febrero. Pueden contestarme a jlmoreno@example.es"
  task: "devolucion"
  slots: {"importe": 120, "fecha": "2027-02-26", "correo": "jlmoreno@example.es"}
- text: "Me ha llegado una multa del radar, ¿me ayudáis con el recurso?"
  task: null
- text: "mi padre necesita renovar su carnet q le caduca en abril"
  task: null
- text: "¿Vendéis neumáticos de segunda mano?"
  task: null

# Answers
- before:
    - "Quiero reservar una clase práctica"
  text: "pasado mañana"
  task: "clase"
  slots: {"dia": "2027-03-10"}
- before:
    - "Quiero reservar una clase práctica"
  text: "Pues me vendría bien el jueves 18, sobre las once"
  task: "clase"
  slots: {"dia": "2027-03-18", "hora": "11:00"}
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
  text: "a las seis menos cuarto"
  task: "clase"
  slots: {"hora": "17:45"}
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
  text: "16.30h"
  task: "clase"
  slots: {"hora": "16:30"}
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
  text: "Tres cuartos de hora"
  task: "clase"
  slots: {"duracion": 45}
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
  text: "dos horas y con el automatico"
  task: "clase"
  slots: {"duracion": 120, "vehiculo": "automatico"}
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"duracion": 60}
  text: "El de marchas, que es con el que me examino"
  task: "clase"
  slots: {"vehiculo": "manual"}
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"duracion": 60}
    - edit: {"vehiculo": "manual"}
  text: "En calle Gabilondo 23, 2º B"
  task: "clase"
  slots: {"recogida": "calle Gabilondo 23, 2º B"}
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"duracion": 60}
    - edit: {"vehiculo": "manual"}
    - edit: {"recogida": "calle Mayor 8"}
  text: "María del Carmen de la Fuente"
  task: "clase"
  slots: {"nombre": "María del Carmen de la Fuente"}
- before:
    - "Quiero matricularme en la autoescuela"
  text: "el de turismo"
  task: "matricula"
  slots: {"permiso": "coche"}
- before:
    - "Quiero matricularme en la autoescuela"
    - edit: {"permiso": "coche"}
  text: "Tengo treinta y cuatro"
  task: "matricula"
  slots: {"edad": 34}
- before:
    - "Quiero matricularme en la autoescuela"
    - edit: {"permiso": "coche"}
    - edit: {"edad": 22}
  text: "Qué va, aún no"
  task: "matricula"
  slots: {"teorico": false}
- before:
    - "Quiero matricularme en la autoescuela"
    - edit: {"permiso": "coche"}
    - edit: {"edad": 22}
  text: "si lo aprobe a la primera"
  task: "matricula"
  slots: {"teorico": true}
- before:
    - "Quiero matricularme en la autoescuela"
    - edit: {"permiso": "coche"}
    - edit: {"edad": 22}
    - edit: {"teorico": false}
  text: "Me llamo Youssef El Amrani y mi número es 632 907 115"
  task: "matricula"
  slots: {"nombre": "Youssef El Amrani", "telefono": "+34632907115"}
- before:
    - "Quiero matricularme en la autoescuela"
    - edit: {"permiso": "coche"}
    - edit: {"edad": 22}
    - edit: {"teorico": false}
    - edit: {"nombre": "Pablo Martín"}
  text: "Al 678 45 12 03, gracias"
  task: "matricula"
  slots: {"telefono": "+34678451203"}
- before:
    - "Quiero pedir una devolución"
  text: "Fueron 1.150 euros"
  task: "devolucion"
  slots: {"importe": 1150}
- before:
    - "Quiero pedir una devolución"
  text: "veintiocho con cincuenta"
  task: "devolucion"
  slots: {"importe": 28.5}
- before:
    - "Quiero pedir una devolución"
    - edit: {"importe": 60}
  text: "Anteayer"
  task: "devolucion"
  slots: {"fecha": "2027-03-06"}
- before:
    - "Quiero pedir una devolución"
    - edit: {"importe": 60}
    - edit: {"fecha": "2027-03-03"}
  text: "Pagué una clase que luego se anuló por la nieve"
  task: "devolucion"
  slots: {"motivo": "Pagué una clase que luego se anuló por la nieve"}
- before:
    - "Quiero pedir una devolución"
    - edit: {"importe": 60}
    - edit: {"fecha": "2027-03-03"}
    - edit: {"motivo": "cobro duplicado"}
  text: "es sergio punto vega arroba example punto com"
  task: "devolucion"
  slots: {"correo": "sergio.vega@example.com"}

# Corrections
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
  text: "Uy, perdona, el jueves no puedo, mejor el viernes"
  task: "clase"
  slots: {"dia": "2027-03-12"}
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"duracion": 60}
    - edit: {"vehiculo": "manual"}
    - edit: {"recogida": "calle Mayor 8"}
    - edit: {"nombre": "Laura Sanz"}
  text: "¿Puede ser media hora más tarde?"
  task: "clase"
  slots: {"hora": "17:30"}
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"duracion": 60}
    - edit: {"vehiculo": "manual"}
    - edit: {"recogida": "calle Mayor 8"}
  text: "no es el manual es el automatico"
  task: "clase"
  slots: {"vehiculo": "automatico"}
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"duracion": 60}
    - edit: {"vehiculo": "manual"}
    - edit: {"recogida": "calle Mayor 8"}
    - edit: {"nombre": "Laura Sanz"}
  text: "El apellido está mal, es Laura Sáenz"
  task: "clase"
  slots: {"nombre": "Laura Sáenz"}
- before:
    - "Quiero matricularme en la autoescuela"
    - edit: {"permiso": "coche"}
    - edit: {"edad": 22}
    - edit: {"teorico": false}
  text: "Me he equivocado, tengo 23 años, no 22"
  task: "matricula"
  slots: {"edad": 23}
- before:
    - "Quiero matricularme en la autoescuela"
    - edit: {"permiso": "coche"}
    - edit: {"edad": 22}
    - edit: {"teorico": false}
    - edit: {"nombre": "Pablo Martín"}
    - edit: {"telefono": "+34611223344"}
  text: "cambia el telefono, pon el 699001278"
  task: "matricula"
  slots: {"telefono": "+34699001278"}
- before:
    - "Quiero pedir una devolución"
    - edit: {"importe": 60}
    - edit: {"fecha": "2027-03-03"}
  text: "Espera, que lo he mirado en el banco y eran 66 €"
  task: "devolucion"
  slots: {"importe": 66}
- before:
    - "Quiero pedir una devolución"
    - edit: {"importe": 60}
    - edit: {"fecha": "2027-03-03"}
    - edit: {"motivo": "cobro duplicado"}
    - edit: {"correo": "ana.ruiz@example.com"}
  text: "El cobro no fue el día 3 sino el 2"
  task: "devolucion"
  slots: {"fecha": "2027-03-02"}

# At the card, and others
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"duracion": 60}
    - edit: {"vehiculo": "manual"}
    - edit: {"recogida": "calle Mayor 8"}
    - edit: {"nombre": "Laura Sanz"}
  text: "Venga, vale, resérvala"
  task: "clase"
  then: "confirmed"
- before:
    - "Quiero matricularme en la autoescuela"
    - edit: {"permiso": "coche"}
    - edit: {"edad": 22}
    - edit: {"teorico": false}
    - edit: {"nombre": "Pablo Martín"}
    - edit: {"telefono": "+34611223344"}
  text: "ta todo bien"
  task: "matricula"
  then: "confirmed"
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"duracion": 60}
    - edit: {"vehiculo": "manual"}
    - edit: {"recogida": "calle Mayor 8"}
    - edit: {"nombre": "Laura Sanz"}
  text: "Sí, pero que sea de 90 minutos"
  task: "clase"
  slots: {"duracion": 90}
- before:
    - "Quiero matricularme en la autoescuela"
    - edit: {"permiso": "coche"}
    - edit: {"edad": 22}
  text: "Déjalo, al final no me voy a apuntar"
  task: null
- before:
    - "Quiero reservar una clase práctica"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"duracion": 60}
    - edit: {"vehiculo": "manual"}
    - edit: {"recogida": "calle Mayor 8"}
    - edit: {"nombre": "Laura Sanz"}
  text: "¿Hay que llevar el DNI?"
  task: "clase"
- before:
    - "Quiero pedir una devolución"
    - edit: {"importe": 60}
    - edit: {"fecha": "2027-03-03"}
  text: "Un segundo, que estoy buscando el recibo"
  task: "devolucion"
- before:
    - "Quiero pedir una devolución"
    - edit: {"importe": 60}
    - edit: {"fecha": "2027-03-03"}
    - edit: {"motivo": "cobro duplicado"}
    - edit: {"correo": "ana.ruiz@example.com"}
  text: "Prefiero hablar con una persona, por favor"
  task: "devolucion"
  then: "handoff"
