# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00.

# Openings
- text: "Buenas, ¿me podéis mandar un fontanero mañana a las nueve y media?"
  task: "averia"
  slots: {"dia": "2027-03-09", "hora": "09:30"}
- text: "tengo una averia en casa"
  task: "averia"
  slots: {}
- text: "Hola, os escribo porque la cisterna pierde agua"
  task: "averia"
  slots: {"problema": "la cisterna pierde agua"}
- text: "URGENTE necesito fontanero hoy mismo mi movil es 655 21 43 87"
  task: "averia"
  slots: {"urgente": true, "dia": "2027-03-08", "telefono": "+34655214387"}
- text: "¿Podría pasarse alguien el miércoles por Paseo de Zorrilla 101 a mirar una avería? No es urgente."
  task: "averia"
  slots: {"dia": "2027-03-10", "direccion": "Paseo de Zorrilla 101", "urgente": false}
- text: "Somos cuatro en casa y queríamos precio de un termo eléctrico de cien litros"
  task: "termo"
  slots: {"personas": 4, "tipo": "electrico", "capacidad": 100}
- text: "q me costaria poner un calentador de butano, maximo 450€"
  task: "termo"
  slots: {"tipo": "gas", "presupuesto": 450}
- text: "Buenas tardes. Estamos pensando en jubilar el termo, que ya tiene sus años, y quisiera saber por cuánto nos saldría uno nuevo."
  task: "termo"
  slots: {}
- text: "Me llamo Iñaki Etxeberria, mandadme presupuesto de un termo con bomba de calor a inaki.etxe@example.org"
  task: "termo"
  slots: {"nombre": "Iñaki Etxeberria", "tipo": "aerotermia", "correo": "inaki.etxe@example.org"}
- text: "Quería que me revisarais la caldera el 23 de marzo a las cuatro de la tarde"
  task: "revision"
  slots: {"dia": "2027-03-23", "hora": "16:00"}
- text: "hay q pasar la revision de la caldera"
  task: "revision"
  slots: {}
- text: "Tengo contrato con ustedes, ¿pueden venir el viernes a hacer la revisión anual?"
  task: "revision"
  slots: {"contrato": true, "dia": "2027-03-12"}
- text: "El microondas no calienta, ¿lo reparáis vosotros?"
  task: null
- text: "hola acabo de terminar el grado medio, cogeis aprendices?"
  task: null
- text: "¿A qué hora juega el Pucela el domingo?"
  task: null

# Answers
- before:
    - "Quiero dar un aviso de avería"
  text: "Sale agua por debajo del fregadero"
  task: "averia"
  slots: {"problema": "Sale agua por debajo del fregadero"}
- before:
    - "Quiero dar un aviso de avería"
  text: "Pues mira, resulta que la ducha no traga"
  task: "averia"
  slots: {"problema": "la ducha no traga"}
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
  text: "C/ Labradores 27, 3º B"
  task: "averia"
  slots: {"direccion": "C/ Labradores 27, 3º B"}
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
  text: "vivo en avenida de burgos 14"
  task: "averia"
  slots: {"direccion": "avenida de burgos 14"}
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
    - edit: {"direccion": "calle Santiago 12"}
  text: "Qué va, puede esperar"
  task: "averia"
  slots: {"urgente": false}
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
    - edit: {"direccion": "calle Santiago 12"}
  text: "Sí, bastante, a ver si podéis venir hoy"
  task: "averia"
  slots: {"urgente": true, "dia": "2027-03-08"}
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
    - edit: {"direccion": "calle Santiago 12"}
    - edit: {"urgente": false}
  text: "pasado mañana"
  task: "averia"
  slots: {"dia": "2027-03-10"}
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
    - edit: {"direccion": "calle Santiago 12"}
    - edit: {"urgente": false}
    - edit: {"dia": "2027-03-11"}
  text: "A las seis menos cuarto"
  task: "averia"
  slots: {"hora": "17:45"}
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
    - edit: {"direccion": "calle Santiago 12"}
    - edit: {"urgente": false}
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "10:00"}
  text: "Apunta: 699 08 17 26"
  task: "averia"
  slots: {"telefono": "+34699081726"}
- before:
    - "Quiero presupuesto para un termo nuevo"
  text: "el de bombona de toda la vida"
  task: "termo"
  slots: {"tipo": "gas"}
- before:
    - "Quiero presupuesto para un termo nuevo"
    - edit: {"tipo": "electrico"}
  text: "Con uno de ciento cincuenta vamos bien, que somos cinco"
  task: "termo"
  slots: {"capacidad": 150, "personas": 5}
- before:
    - "Quiero presupuesto para un termo nuevo"
    - edit: {"tipo": "electrico"}
    - edit: {"capacidad": 80}
  text: "Mi mujer y yo"
  task: "termo"
  slots: {"personas": 2}
- before:
    - "Quiero presupuesto para un termo nuevo"
    - edit: {"tipo": "electrico"}
    - edit: {"capacidad": 80}
    - edit: {"personas": 3}
  text: "No más de 1.200 euros"
  task: "termo"
  slots: {"presupuesto": 1200}
- before:
    - "Quiero presupuesto para un termo nuevo"
    - edit: {"tipo": "electrico"}
    - edit: {"capacidad": 80}
    - edit: {"personas": 3}
    - edit: {"presupuesto": 600}
  text: "Ponlo a nombre de María del Carmen de la Fuente"
  task: "termo"
  slots: {"nombre": "María del Carmen de la Fuente"}
- before:
    - "Quiero presupuesto para un termo nuevo"
    - edit: {"tipo": "electrico"}
    - edit: {"capacidad": 80}
    - edit: {"personas": 3}
    - edit: {"presupuesto": 600}
    - edit: {"nombre": "Marta Sanz"}
  text: "jlopez arroba example punto com"
  task: "termo"
  slots: {"correo": "jlopez@example.com"}
- before:
    - "Quiero pedir cita para revisar la caldera"
  text: "el martes de la semana q viene"
  task: "revision"
  slots: {"dia": "2027-03-16"}
- before:
    - "Quiero pedir cita para revisar la caldera"
  text: "Mañana por la mañana, a las once"
  task: "revision"
  slots: {"dia": "2027-03-09", "hora": "11:00"}
- before:
    - "Quiero pedir cita para revisar la caldera"
    - edit: {"dia": "2027-03-11"}
  text: "Sobre las 12.30h"
  task: "revision"
  slots: {"hora": "12:30"}
- before:
    - "Quiero pedir cita para revisar la caldera"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
  text: "Sí, desde hace años"
  task: "revision"
  slots: {"contrato": true}
- before:
    - "Quiero pedir cita para revisar la caldera"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"contrato": true}
  text: "Nuria Casado Bellido"
  task: "revision"
  slots: {"nombre": "Nuria Casado Bellido"}

# Corrections
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
    - edit: {"direccion": "calle Santiago 12"}
    - edit: {"urgente": false}
    - edit: {"dia": "2027-03-11"}
  text: "Uy, el jueves no puedo, mejor el viernes"
  task: "averia"
  slots: {"dia": "2027-03-12"}
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
    - edit: {"direccion": "calle Santiago 12"}
    - edit: {"urgente": false}
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "10:00"}
  text: "podeis venir una hora mas tarde?"
  task: "averia"
  slots: {"hora": "11:00"}
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
    - edit: {"direccion": "calle Santiago 12"}
    - edit: {"urgente": false}
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "10:00"}
    - edit: {"telefono": "+34612345678"}
  text: "La dirección está mal, es calle Santiago 21"
  task: "averia"
  slots: {"direccion": "calle Santiago 21"}
- before:
    - "Quiero presupuesto para un termo nuevo"
    - edit: {"tipo": "electrico"}
    - edit: {"capacidad": 80}
    - edit: {"personas": 3}
  text: "Perdón, somos cuatro, no tres"
  task: "termo"
  slots: {"personas": 4}
- before:
    - "Quiero presupuesto para un termo nuevo"
    - edit: {"tipo": "electrico"}
    - edit: {"capacidad": 80}
    - edit: {"personas": 3}
    - edit: {"presupuesto": 600}
  text: "Pensándolo bien, que sea de gas en vez de eléctrico"
  task: "termo"
  slots: {"tipo": "gas"}
- before:
    - "Quiero presupuesto para un termo nuevo"
    - edit: {"tipo": "electrico"}
    - edit: {"capacidad": 80}
    - edit: {"personas": 3}
    - edit: {"presupuesto": 600}
    - edit: {"nombre": "Marta Sanz"}
    - edit: {"correo": "marta.sanz@example.com"}
  text: "cambia el correo a msanz82@example.net"
  task: "termo"
  slots: {"correo": "msanz82@example.net"}
- before:
    - "Quiero pedir cita para revisar la caldera"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"contrato": true}
  text: "Ahora que caigo, ya no tengo contrato"
  task: "revision"
  slots: {"contrato": false}
- before:
    - "Quiero pedir cita para revisar la caldera"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"contrato": true}
    - edit: {"nombre": "Luis Herrero"}
    - edit: {"direccion": "calle Gamazo 5"}
  text: "A las cinco no, a las seis y media"
  task: "revision"
  slots: {"hora": "18:30"}

# At the card, and others
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
    - edit: {"direccion": "calle Santiago 12"}
    - edit: {"urgente": false}
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "10:00"}
    - edit: {"telefono": "+34612345678"}
  text: "Vale, todo correcto, tira para adelante"
  task: "averia"
  then: "confirmed"
- before:
    - "Quiero presupuesto para un termo nuevo"
    - edit: {"tipo": "electrico"}
    - edit: {"capacidad": 80}
    - edit: {"personas": 3}
    - edit: {"presupuesto": 600}
    - edit: {"nombre": "Marta Sanz"}
    - edit: {"correo": "marta.sanz@example.com"}
  text: "si esta bien asi gracias"
  task: "termo"
  then: "confirmed"
- before:
    - "Quiero pedir cita para revisar la caldera"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"contrato": true}
    - edit: {"nombre": "Luis Herrero"}
    - edit: {"direccion": "calle Gamazo 5"}
  text: "Sí, pero que sea el día 18"
  task: "revision"
  slots: {"dia": "2027-03-18"}
- before:
    - "Quiero presupuesto para un termo nuevo"
    - edit: {"tipo": "electrico"}
    - edit: {"capacidad": 80}
    - edit: {"personas": 3}
  text: "Mira, déjalo, ya no me interesa"
  task: null
- before:
    - "Quiero dar un aviso de avería"
    - edit: {"problema": "el grifo gotea"}
    - edit: {"direccion": "calle Santiago 12"}
    - edit: {"urgente": false}
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "10:00"}
    - edit: {"telefono": "+34612345678"}
  text: "¿Se puede pagar con Bizum?"
  task: "averia"
- before:
    - "Quiero pedir cita para revisar la caldera"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"contrato": true}
  text: "Un segundo, que me llaman a la puerta"
  task: "revision"
- before:
    - "Quiero pedir cita para revisar la caldera"
    - edit: {"dia": "2027-03-11"}
    - edit: {"hora": "17:00"}
    - edit: {"contrato": true}
    - edit: {"nombre": "Luis Herrero"}
    - edit: {"direccion": "calle Gamazo 5"}
  text: "Perfecto, pues quedamos así"
  task: "revision"
  then: "confirmed"
