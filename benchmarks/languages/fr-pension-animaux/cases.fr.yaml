# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00

# openings
- text: "Bonjour, pourriez-vous garder ma chienne Nala du 17 au 24 avril ?"
  task: "pension"
  slots: {"espece": "chien", "animal": "Nala", "arrivee": "2027-04-17", "depart": "2027-04-24"}
- text: "cherche pension pour mon lapin"
  task: "pension"
  slots: {"espece": "nac"}
- text: "Je dois être hospitalisée et je n'ai personne pour mon chat. Je pourrais vous le confier à partir de mercredi ? Ses vaccins sont à jour."
  task: "pension"
  slots: {"espece": "chat", "arrivee": "2027-03-10", "vaccine": true}
- text: "Vous faites bien pension ? Je voudrais réserver un séjour"
  task: "pension"
  slots: {}
- text: "garde chien du 26/07 au 14/08"
  task: "pension"
  slots: {"espece": "chien", "arrivee": "2027-07-26", "depart": "2027-08-14"}
- text: "Je voudrais faire tondre mon caniche samedi à 10 h 30"
  task: "toilettage"
  slots: {"soin": "tonte", "jour": "2027-03-13", "heure": "10:30"}
- text: "rdv toiletage svp"
  task: "toilettage"
  slots: {}
- text: "Mon labrador s'est roulé dans la boue 😅 un shampoing demain c'est possible ? Il fait 32 kilos"
  task: "toilettage"
  slots: {"soin": "bain", "jour": "2027-03-09", "poids": 32}
- text: "Bonjour, ici Nathalie Tremblay. J'aimerais un rendez-vous pour couper les griffes de ma chatte le 16 mars."
  task: "toilettage"
  slots: {"nom": "Nathalie Tremblay", "soin": "griffes", "jour": "2027-03-16"}
- text: "Quelqu'un pourrait balader mes deux chiens vendredi pendant une heure ?"
  task: "promenade"
  slots: {"chiens": 2, "jour": "2027-03-12", "duree": 60}
- text: "Besoin d'un promeneur"
  task: "promenade"
  slots: {}
- text: "promenade 45 min aujourdhui au 22 rue saint aubin"
  task: "promenade"
  slots: {"duree": 45, "jour": "2027-03-08", "adresse": "22 rue saint aubin"}
- text: "Est-ce que vous vendez des croquettes sans céréales ?"
  task: null
- text: "jaimerais adopter un chaton"
  task: null
- text: "Quel temps va-t-il faire ce week-end ?"
  task: null

# answers
- before: ["Je voudrais faire garder mon animal"]
  text: "C'est un cochon d'Inde"
  task: "pension"
  slots: {"espece": "nac"}
- before: ["Je voudrais faire garder mon animal"]
  text: "un chat, il s'apelle Moustache"
  task: "pension"
  slots: {"espece": "chat", "animal": "Moustache"}
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}]
  text: "Caramel"
  task: "pension"
  slots: {"animal": "Caramel"}
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}]
  text: "Du 30 avril au 3 mai"
  task: "pension"
  slots: {"arrivee": "2027-04-30", "depart": "2027-05-03"}
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}]
  text: "Je vous l'amène le premier avril"
  task: "pension"
  slots: {"arrivee": "2027-04-01"}
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}, {"edit": {"arrivee": "2027-04-12"}}]
  text: "on le recupere le 21 avril"
  task: "pension"
  slots: {"depart": "2027-04-21"}
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}, {"edit": {"arrivee": "2027-04-12"}}, {"edit": {"depart": "2027-04-19"}}]
  text: "Bien sûr, j'apporterai son carnet"
  task: "pension"
  slots: {"vaccine": true}
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}, {"edit": {"arrivee": "2027-04-12"}}, {"edit": {"depart": "2027-04-19"}}]
  text: "pas encore"
  task: "pension"
  slots: {"vaccine": false}
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}, {"edit": {"arrivee": "2027-04-12"}}, {"edit": {"depart": "2027-04-19"}}, {"edit": {"vaccine": true}}]
  text: "Mon courriel est jf.gagnon@example.ca"
  task: "pension"
  slots: {"email": "jf.gagnon@example.ca"}
- before: ["Je souhaite un rendez-vous de toilettage"]
  text: "Juste un bon brossage"
  task: "toilettage"
  slots: {"soin": "demelage"}
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}]
  text: "4 kilos et demi"
  task: "toilettage"
  slots: {"poids": 4.5}
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}]
  text: "Elle est toute petite, 900 g"
  task: "toilettage"
  slots: {"poids": 0.9}
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}, {"edit": {"poids": 9}}]
  text: "Mardi de la semaine prochaine à 11h"
  task: "toilettage"
  slots: {"jour": "2027-03-16", "heure": "11:00"}
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}, {"edit": {"poids": 9}}, {"edit": {"jour": "2027-03-11"}}]
  text: "seize heures trente"
  task: "toilettage"
  slots: {"heure": "16:30"}
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}, {"edit": {"poids": 9}}, {"edit": {"jour": "2027-03-11"}}, {"edit": {"heure": "14:00"}}]
  text: "Je m'appelle Jean-Baptiste Le Goff"
  task: "toilettage"
  slots: {"nom": "Jean-Baptiste Le Goff"}
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}, {"edit": {"poids": 9}}, {"edit": {"jour": "2027-03-11"}}, {"edit": {"heure": "14:00"}}, {"edit": {"nom": "Léa Morel"}}]
  text: "Vous pouvez me joindre au +41 79 123 45 67, c'est mon natel"
  task: "toilettage"
  slots: {"telephone": "+41791234567"}
- before: ["Je cherche quelqu'un pour promener mon chien", {"edit": {"jour": "2027-03-10"}}]
  text: "trois quarts d'heure"
  task: "promenade"
  slots: {"duree": 45}
- before: ["Je cherche quelqu'un pour promener mon chien", {"edit": {"jour": "2027-03-10"}}, {"edit": {"duree": 30}}]
  text: "Chez moi, au 18 allée des Tilleuls à Avrillé"
  task: "promenade"
  slots: {"adresse": "18 allée des Tilleuls à Avrillé"}
- before: ["Je cherche quelqu'un pour promener mon chien", {"edit": {"jour": "2027-03-10"}}, {"edit": {"duree": 30}}, {"edit": {"adresse": "9 rue du Mail à Angers"}}]
  text: "il a peur des velos et aboie sur les autres chiens"
  task: "promenade"
  slots: {"comportement": "il a peur des velos et aboie sur les autres chiens"}
- before: ["Je cherche quelqu'un pour promener mon chien", {"edit": {"jour": "2027-03-10"}}, {"edit": {"duree": 30}}, {"edit": {"adresse": "9 rue du Mail à Angers"}}, {"edit": {"comportement": "il est calme"}}]
  text: "17€50"
  task: "promenade"
  slots: {"budget": 17.5}

# corrections
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}]
  text: "Pardon, il s'appelle Oscar, pas Oslo"
  task: "pension"
  slots: {"animal": "Oscar"}
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}, {"edit": {"arrivee": "2027-04-12"}}, {"edit": {"depart": "2027-04-19"}}, {"edit": {"vaccine": true}}, {"edit": {"email": "lea.morel@example.com"}}]
  text: "Notre vol a changé, je viendrai le récupérer le 20 avril"
  task: "pension"
  slots: {"depart": "2027-04-20"}
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}, {"edit": {"arrivee": "2027-04-12"}}, {"edit": {"depart": "2027-04-19"}}, {"edit": {"vaccine": true}}, {"edit": {"email": "lea.morel@example.com"}}]
  text: "mauvais mail, le bon c lea.morel49@example.com"
  task: "pension"
  slots: {"email": "lea.morel49@example.com"}
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}, {"edit": {"poids": 9}}]
  text: "Je viens de le peser, il fait 10,2 kg en fait"
  task: "toilettage"
  slots: {"poids": 10.2}
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}, {"edit": {"poids": 9}}, {"edit": {"jour": "2027-03-11"}}, {"edit": {"heure": "14:00"}}]
  text: "Jeudi ça ne m'arrange plus, mettez vendredi à la même heure"
  task: "toilettage"
  slots: {"jour": "2027-03-12"}
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}, {"edit": {"poids": 9}}, {"edit": {"jour": "2027-03-11"}}, {"edit": {"heure": "14:00"}}, {"edit": {"nom": "Léa Morel"}}, {"edit": {"telephone": "+33639983344"}}]
  text: "Une demi-heure plus tôt, ce serait mieux"
  task: "toilettage"
  slots: {"heure": "13:30"}
- before: ["Je cherche quelqu'un pour promener mon chien", {"edit": {"jour": "2027-03-10"}}, {"edit": {"duree": 30}}]
  text: "nan plutot 1h15 de balade"
  task: "promenade"
  slots: {"duree": 75}

# others
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}, {"edit": {"arrivee": "2027-04-12"}}, {"edit": {"depart": "2027-04-19"}}, {"edit": {"vaccine": true}}, {"edit": {"email": "lea.morel@example.com"}}]
  text: "Oui oui, c'est bien ça"
  task: "pension"
  then: "confirmed"
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}, {"edit": {"poids": 9}}, {"edit": {"jour": "2027-03-11"}}, {"edit": {"heure": "14:00"}}, {"edit": {"nom": "Léa Morel"}}, {"edit": {"telephone": "+33639983344"}}]
  text: "Ça me va très bien, allez-y"
  task: "toilettage"
  then: "confirmed"
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}, {"edit": {"poids": 9}}, {"edit": {"jour": "2027-03-11"}}, {"edit": {"heure": "14:00"}}, {"edit": {"nom": "Léa Morel"}}, {"edit": {"telephone": "+33639983344"}}]
  text: "ok mais a 15h"
  task: "toilettage"
  slots: {"heure": "15:00"}
- before: ["Je cherche quelqu'un pour promener mon chien", {"edit": {"jour": "2027-03-10"}}, {"edit": {"duree": 30}}, {"edit": {"adresse": "9 rue du Mail à Angers"}}, {"edit": {"comportement": "il est calme"}}, {"edit": {"budget": 15}}]
  text: "C'est bon, par contre il y aura 2 chiens"
  task: "promenade"
  slots: {"chiens": 2}
- before: ["Je cherche quelqu'un pour promener mon chien", {"edit": {"jour": "2027-03-10"}}, {"edit": {"duree": 30}}]
  text: "Oubliez ça, ma voisine va s'en occuper"
  task: null
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}, {"edit": {"arrivee": "2027-04-12"}}, {"edit": {"depart": "2027-04-19"}}, {"edit": {"vaccine": true}}, {"edit": {"email": "lea.morel@example.com"}}]
  text: "J'ai changé d'avis, je ne veux plus réserver."
  task: null
- before: ["Je voudrais faire garder mon animal", {"edit": {"espece": "chien"}}, {"edit": {"animal": "Oslo"}}, {"edit": {"arrivee": "2027-04-12"}}, {"edit": {"depart": "2027-04-19"}}, {"edit": {"vaccine": true}}, {"edit": {"email": "lea.morel@example.com"}}]
  text: "Faut-il apporter sa gamelle et son panier ?"
  task: "pension"
- before: ["Je souhaite un rendez-vous de toilettage", {"edit": {"soin": "bain"}}, {"edit": {"poids": 9}}, {"edit": {"jour": "2027-03-11"}}, {"edit": {"heure": "14:00"}}, {"edit": {"nom": "Léa Morel"}}]
  text: "pourquoi vous avez besoin de mon numero ?"
  task: "toilettage"
