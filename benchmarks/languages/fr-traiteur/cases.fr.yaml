# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00

# openings
- text: "Bonsoir, auriez-vous une table pour six samedi à 20h ?"
  task: "table"
  slots: {"personnes": 6, "jour": "2027-03-13", "heure": "20:00"}
- text: "resa pour 2 ce soir 19h45"
  task: "table"
  slots: {"personnes": 2, "jour": "2027-03-08", "heure": "19:45"}
- text: "Est-ce qu'on saurait venir souper jeudi ? On sera cinq, dans la véranda si ça va."
  task: "table"
  slots: {"jour": "2027-03-11", "personnes": 5, "place": "veranda"}
- text: "Bonjour ! C'est pour une réservation au resto"
  task: "table"
  slots: {}
- text: "Trois couverts demain à midi et demi, au nom de Vandenberghe, s'il vous plaît"
  task: "table"
  slots: {"personnes": 3, "jour": "2027-03-09", "heure": "12:30", "nom": "Vandenberghe"}
- text: "Ma fille fête ses 7 ans et je voudrais un gâteau à la fraise pour 12 personnes"
  task: "gateau"
  slots: {"parfum": "fraise", "parts": 12}
- text: "je voudrai comander un gateau svp"
  task: "gateau"
  slots: {}
- text: "Un moka de dix parts à retirer dimanche, c'est faisable ?"
  task: "gateau"
  slots: {"parfum": "cafe", "parts": 10, "jour": "2027-03-14"}
- text: "Allô ! Ça me prendrait un gâteau de fête au citron pour le 20 mars, pas de bougies"
  task: "gateau"
  slots: {"parfum": "citron", "jour": "2027-03-20", "bougies": false}
- text: "Je vous commande un gâteau choco avec l'inscription « Joyeux anniversaire Mamy »"
  task: "gateau"
  slots: {"parfum": "chocolat", "inscription": "Joyeux anniversaire Mamy"}
- text: "Nous aurions besoin d'un buffet le 12 juin pour septante personnes, avec un budget de 2.500 €."
  task: "buffet"
  slots: {"jour": "2027-06-12", "invites": 70, "budget": 2500}
- text: "devis traiteur pour un bapteme, une trentaine d'invités"
  task: "buffet"
  slots: {"occasion": "bapteme", "invites": 30}
- text: "Bonjour, je me permets de vous contacter afin d'obtenir une offre de prix pour votre service traiteur. Bien à vous."
  task: "buffet"
  slots: {}
- text: "Je crois que j'ai oublié mon écharpe chez vous hier"
  task: null
- text: "vous prenez des apprentis en patisserie ?"
  task: null

# answers
- before: ["Je voudrais réserver une table"]
  text: "après-demain"
  task: "table"
  slots: {"jour": "2027-03-10"}
- before: ["Je voudrais réserver une table"]
  text: "dimanche a 13h"
  task: "table"
  slots: {"jour": "2027-03-14", "heure": "13:00"}
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}]
  text: "Disons sept heures et demie du soir"
  task: "table"
  slots: {"heure": "19:30"}
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}]
  text: "20h15"
  task: "table"
  slots: {"heure": "20:15"}
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}]
  text: "Deux adultes et trois enfants"
  task: "table"
  slots: {"personnes": 5}
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}]
  text: "on sera 8, dehors si possible"
  task: "table"
  slots: {"personnes": 8, "place": "terrasse"}
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}, {"edit": {"personnes": 4}}]
  text: "À l'intérieur, il fait trop froid pour la terrasse"
  task: "table"
  slots: {"place": "salle"}
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}, {"edit": {"personnes": 4}}, {"edit": {"place": "salle"}}]
  text: "Van den Broeck"
  task: "table"
  slots: {"nom": "Van den Broeck"}
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}, {"edit": {"personnes": 4}}, {"edit": {"place": "salle"}}, {"edit": {"nom": "Dubois"}}]
  text: "Mon GSM c'est le 0476/54.32.10"
  task: "table"
  slots: {"telephone": "+32476543210"}
- before: ["Je souhaite commander un gâteau"]
  text: "chocolas"
  task: "gateau"
  slots: {"parfum": "chocolat"}
- before: ["Je souhaite commander un gâteau", {"edit": {"parfum": "chocolat"}}]
  text: "Une douzaine"
  task: "gateau"
  slots: {"parts": 12}
- before: ["Je souhaite commander un gâteau", {"edit": {"parfum": "chocolat"}}, {"edit": {"parts": 8}}]
  text: "Je passerai le prendre le mercredi 17"
  task: "gateau"
  slots: {"jour": "2027-03-17"}
- before: ["Je souhaite commander un gâteau", {"edit": {"parfum": "chocolat"}}, {"edit": {"parts": 8}}, {"edit": {"jour": "2027-03-13"}}]
  text: "Volontiers !"
  task: "gateau"
  slots: {"bougies": true}
- before: ["Je souhaite commander un gâteau", {"edit": {"parfum": "chocolat"}}, {"edit": {"parts": 8}}, {"edit": {"jour": "2027-03-13"}}, {"edit": {"bougies": true}}]
  text: "moi c'est fatou diallo"
  task: "gateau"
  slots: {"nom": "fatou diallo"}
- before: ["J'aimerais un devis traiteur"]
  text: "Le 22/05/2027, pour 120 convives"
  task: "buffet"
  slots: {"jour": "2027-05-22", "invites": 120}
- before: ["J'aimerais un devis traiteur", {"edit": {"jour": "2027-05-15"}}]
  text: "nonante-cinq"
  task: "buffet"
  slots: {"invites": 95}
- before: ["J'aimerais un devis traiteur", {"edit": {"jour": "2027-05-15"}}, {"edit": {"invites": 50}}]
  text: "Comptez trois heures et demie"
  task: "buffet"
  slots: {"duree": 3.5}
- before: ["J'aimerais un devis traiteur", {"edit": {"jour": "2027-05-15"}}, {"edit": {"invites": 50}}, {"edit": {"duree": 4}}]
  text: "on peut mettre 1800e"
  task: "buffet"
  slots: {"budget": 1800}
- before: ["J'aimerais un devis traiteur", {"edit": {"jour": "2027-05-15"}}, {"edit": {"invites": 50}}, {"edit": {"duree": 4}}, {"edit": {"budget": 2000}}]
  text: "Il faudra livrer chaussée de Louvain 245, 5004 Bouge"
  task: "buffet"
  slots: {"adresse": "chaussée de Louvain 245, 5004 Bouge"}
- before: ["J'aimerais un devis traiteur", {"edit": {"jour": "2027-05-15"}}, {"edit": {"invites": 50}}, {"edit": {"duree": 4}}, {"edit": {"budget": 2000}}, {"edit": {"adresse": "rue Haute 12 à Jambes"}}]
  text: "Envoyez-le à t.lejeune@example.be, merci d'avance"
  task: "buffet"
  slots: {"email": "t.lejeune@example.be"}

# corrections
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}, {"edit": {"personnes": 4}}, {"edit": {"place": "salle"}}]
  text: "Ah, finalement nous serons 6 et non 4"
  task: "table"
  slots: {"personnes": 6}
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}]
  text: "euh non samedi pas vendredi dsl"
  task: "table"
  slots: {"jour": "2027-03-13"}
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}, {"edit": {"personnes": 4}}, {"edit": {"place": "salle"}}, {"edit": {"nom": "Dubois"}}, {"edit": {"telephone": "+32470123456"}}]
  text: "On peut décaler à 20h30 ?"
  task: "table"
  slots: {"heure": "20:30"}
- before: ["Je souhaite commander un gâteau", {"edit": {"parfum": "chocolat"}}, {"edit": {"parts": 8}}]
  text: "Remplacez le chocolat par du citron, s'il vous plaît"
  task: "gateau"
  slots: {"parfum": "citron"}
- before: ["Je souhaite commander un gâteau", {"edit": {"parfum": "chocolat"}}, {"edit": {"parts": 8}}, {"edit": {"jour": "2027-03-13"}}, {"edit": {"bougies": true}}, {"edit": {"nom": "Marie Collin"}}]
  text: "enlevez les bougies on en a deja"
  task: "gateau"
  slots: {"bougies": false}
- before: ["J'aimerais un devis traiteur", {"edit": {"jour": "2027-05-15"}}, {"edit": {"invites": 50}}, {"edit": {"duree": 4}}, {"edit": {"budget": 2000}}, {"edit": {"adresse": "rue Haute 12 à Jambes"}}]
  text: "Petite erreur d'adresse : c'est rue Haute 21 à Jambes"
  task: "buffet"
  slots: {"adresse": "rue Haute 21 à Jambes"}
- before: ["J'aimerais un devis traiteur", {"edit": {"jour": "2027-05-15"}}, {"edit": {"invites": 50}}, {"edit": {"duree": 4}}, {"edit": {"budget": 2000}}, {"edit": {"adresse": "rue Haute 12 à Jambes"}}, {"edit": {"email": "m.collin@example.com"}}]
  text: "La fête est repoussée d'une semaine"
  task: "buffet"
  slots: {"jour": "2027-05-22"}

# others
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}, {"edit": {"personnes": 4}}, {"edit": {"place": "salle"}}, {"edit": {"nom": "Dubois"}}, {"edit": {"telephone": "+32470123456"}}]
  text: "C'est parfait, un tout grand merci !"
  task: "table"
  then: "confirmed"
- before: ["Je souhaite commander un gâteau", {"edit": {"parfum": "chocolat"}}, {"edit": {"parts": 8}}, {"edit": {"jour": "2027-03-13"}}, {"edit": {"bougies": true}}, {"edit": {"nom": "Marie Collin"}}]
  text: "ouais nickel"
  task: "gateau"
  then: "confirmed"
- before: ["J'aimerais un devis traiteur", {"edit": {"jour": "2027-05-15"}}, {"edit": {"invites": 50}}, {"edit": {"duree": 4}}, {"edit": {"budget": 2000}}, {"edit": {"adresse": "rue Haute 12 à Jambes"}}, {"edit": {"email": "m.collin@example.com"}}]
  text: "Je confirme ces informations."
  task: "buffet"
  then: "confirmed"
- before: ["Je souhaite commander un gâteau", {"edit": {"parfum": "chocolat"}}, {"edit": {"parts": 8}}, {"edit": {"jour": "2027-03-13"}}, {"edit": {"bougies": true}}, {"edit": {"nom": "Marie Collin"}}]
  text: "D'accord, sauf qu'il faut 10 parts"
  task: "gateau"
  slots: {"parts": 10}
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}, {"edit": {"personnes": 4}}, {"edit": {"place": "salle"}}, {"edit": {"nom": "Dubois"}}, {"edit": {"telephone": "+32470123456"}}]
  text: "non finalement on ne viendra pas, annulez"
  task: null
- before: ["Je voudrais réserver une table", {"edit": {"jour": "2027-03-12"}}, {"edit": {"heure": "19:00"}}, {"edit": {"personnes": 4}}, {"edit": {"place": "salle"}}, {"edit": {"nom": "Dubois"}}, {"edit": {"telephone": "+32470123456"}}]
  text: "Il y a un parking à proximité ?"
  task: "table"
- before: ["Je souhaite commander un gâteau", {"edit": {"parfum": "chocolat"}}, {"edit": {"parts": 8}}]
  text: "Celui au café de l'an passé était délicieux, soit dit en passant"
  task: "gateau"

# one more correction
- before: ["J'aimerais un devis traiteur", {"edit": {"jour": "2027-05-15"}}, {"edit": {"invites": 50}}]
  text: "jme suis trompee, 65 invités"
  task: "buffet"
  slots: {"invites": 65}
