# Model-written. The keys are those of ../en/visitors.yaml.
say:
  request: ["Je voudrais {task}", "Pouvez-vous m'aider pour ceci : {task} ?"]
  question: ["Pouvez-vous m'en dire plus sur {topic} ?", "J'aimerais en savoir plus sur {topic}", "Que pouvez-vous me dire sur {topic} ?"]
  section: ["{heading}, dans {title}"]
  value: ["{value}", "{value}", "{value}, s'il vous plaît"]
  text: ["{value}"]
  named: ["{slot} : {value}"]
  joined: ["{first}. {second}"]
  correction: ["Pardon, {slot} : {value}", "En fait, changez {slot} : {value}", "Non, attendez, {slot} : {value}"]
  agree: ["Oui", "Oui, c'est bien ça", "Ça me va"]
  cancel: ["Annuler", "Laissez tomber"]
  event: ["{topic} en {when}"]
  no_event: ["Rien d'autre ne me vient", "Je passe"]
  digression:
    - Quel temps fait-il aujourd'hui ?
    - Qui a gagné le match hier soir ?
    - Vous connaissez un bon film ?
    - Quelle est la hauteur du mont Blanc ?
    - Attendez, on sonne à la porte
    - Vous êtes un robot ?

formats: {date: "d MMMM y", time: "H'h'mm", datetime: "d MMMM y 'à' H'h'mm", month: "MMMM y"}

texts:
  - {match: 'name\b|\b(?:pré)?nom\b|\bqui\b', values: [Camille Moreau, Karim Benali, Sophie Tremblay, Luc Janssens]}
  - {match: 'city|town|place|origin|destination|location|ville|commune|lieu|localité|endroit', values: [Lyon, Namur, Lausanne, Montréal]}
  - {match: 'address|street|adresse|\brue\b', values: [12 rue du Moulin, 40 avenue de la Gare, 7 chemin des Vignes]}
  - {match: 'number|\bid\b|code|reference|order|account|numéro|référence|commande|compte', values: [A48213, B70592, K31864]}
  - {match: '', values: [Comme la dernière fois, Ça a commencé du côté gauche, Le grand modèle bleu]}
email: [camille@example.com, karim.benali@example.org, sophie.t@example.net]
phone: ["+33199001234", "+33199005678", "+15145550143"]
url: ["https://example.com/boutique", "https://example.org/a-propos"]
