# Model-written and model-labelled.
- text: "Bonjour, mon quart de queue aurait besoin d'un bon accord. Seriez-vous libre le jeudi 25 mars à 14 h 30 ?"
  task: "accord"
  slots: {"piano": "queue", "jour": "2027-03-25", "heure": "14:30"}
- text: "cherche accordeur"
  task: "accord"
  slots: {}
- text: "Ma fille reprend les cours et le piano n'a pas été accordé depuis 2019, vous vous déplacez ?"
  task: "accord"
  slots: {}
- text: "bonjour accordage piano droit demain 9h c possible"
  task: "accord"
  slots: {"piano": "droit", "jour": "2027-03-09", "heure": "09:00"}
- text: "Ici Bernard Vasseur. Pourriez-vous venir accorder notre piano au 61 boulevard Carnot à Roubaix ?"
  task: "accord"
  slots: {"nom": "Bernard Vasseur", "adresse": "61 boulevard Carnot à Roubaix"}
- text: "Salut, il vous reste un studio ce soir à 20h ? On est quatre"
  task: "studio"
  slots: {"jour": "2027-03-08", "heure": "20:00", "musiciens": 4}
- text: "Je voudrais une salle de répétition mercredi à 17h pendant deux heures"
  task: "studio"
  slots: {"jour": "2027-03-10", "heure": "17:00", "duree": 120}
- text: "on voudrait caler une repet chez vous"
  task: "studio"
  slots: {}
- text: "Studio avec enregistrement pour 2 musiciens le 2 avril, s'il vous plaît"
  task: "studio"
  slots: {"enregistrement": true, "musiciens": 2, "jour": "2027-04-02"}
- text: "Je me sépare de mon Kawai, j'en voudrais 3 200 €"
  task: "rachat"
  slots: {"marque": "kawai", "prix": 3200}
- text: "Nous vidons la maison de ma mère et il y a un vieux Gaveau. Ça vous intéresserait de le racheter ?"
  task: "rachat"
  slots: {"marque": "autre"}
- text: "vous reprenez les ancien piano ?"
  task: "rachat"
  slots: {}
- text: "Vous vendez des cordes de guitare ?"
  task: null
- text: "je cherche un plan pour me loger pas cher a lille"
  task: null
- text: "Qui a composé le Boléro ?"
  task: null
- before:
    - "Je voudrais faire accorder mon piano"
  text: "C'est un demi-queue"
  task: "accord"
  slots: {"piano": "queue"}
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
  text: "Mardi de la semaine prochaine"
  task: "accord"
  slots: {"jour": "2027-03-16"}
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
  text: "le 26 a 16h"
  task: "accord"
  slots: {"jour": "2027-03-26", "heure": "16:00"}
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
    - edit: {"jour": "2027-03-17"}
  text: "Huit heures et demie, avant que je parte au travail"
  task: "accord"
  slots: {"heure": "08:30"}
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
    - edit: {"jour": "2027-03-17"}
    - edit: {"heure": "10:00"}
  text: "Nous habitons 103 rue du 8 Mai 1945 à Wasquehal"
  task: "accord"
  slots: {"adresse": "103 rue du 8 Mai 1945 à Wasquehal"}
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
    - edit: {"jour": "2027-03-17"}
    - edit: {"heure": "10:00"}
    - edit: {"adresse": "22 rue de Gand à Lille"}
  text: "Fatou N'Diaye, 06 45 78 12 03"
  task: "accord"
  slots: {"nom": "Fatou N'Diaye", "telephone": "+33645781203"}
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
    - edit: {"jour": "2027-03-17"}
    - edit: {"heure": "10:00"}
    - edit: {"adresse": "22 rue de Gand à Lille"}
    - edit: {"nom": "Lucie Carpentier"}
  text: "0769304158"
  task: "accord"
  slots: {"telephone": "+33769304158"}
- before:
    - "Je souhaite réserver un studio"
  text: "aujourdhui"
  task: "studio"
  slots: {"jour": "2027-03-08"}
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
  text: "7h du soir"
  task: "studio"
  slots: {"heure": "19:00"}
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
  text: "À 18h15, pour 45 minutes"
  task: "studio"
  slots: {"heure": "18:15", "duree": 45}
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
  text: "Une heure et demie"
  task: "studio"
  slots: {"duree": 90}
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
  text: "2h30"
  task: "studio"
  slots: {"duree": 150}
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
    - edit: {"duree": 60}
  text: "Je serai toute seule"
  task: "studio"
  slots: {"musiciens": 1}
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
    - edit: {"duree": 60}
    - edit: {"musiciens": 3}
  text: "Non merci, pas cette fois"
  task: "studio"
  slots: {"enregistrement": false}
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
    - edit: {"duree": 60}
    - edit: {"musiciens": 3}
    - edit: {"enregistrement": false}
  text: "Mettez ça au nom de Jean-François Tremblay"
  task: "studio"
  slots: {"nom": "Jean-François Tremblay"}
- before:
    - "J'aimerais vendre mon piano"
  text: "un stienway"
  task: "rachat"
  slots: {"marque": "steinway"}
- before:
    - "J'aimerais vendre mon piano"
    - edit: {"marque": "yamaha"}
  text: "Dans les mille huit cents euros"
  task: "rachat"
  slots: {"prix": 1800}
- before:
    - "J'aimerais vendre mon piano"
    - edit: {"marque": "yamaha"}
  text: "4.500€ à débattre"
  task: "rachat"
  slots: {"prix": 4500}
- before:
    - "J'aimerais vendre mon piano"
    - edit: {"marque": "yamaha"}
    - edit: {"prix": 2500}
  text: "Deux touches restent enfoncées et le vernis est un peu terni"
  task: "rachat"
  slots: {"etat": "Deux touches restent enfoncées et le vernis est un peu terni"}
- before:
    - "J'aimerais vendre mon piano"
    - edit: {"marque": "yamaha"}
    - edit: {"prix": 2500}
    - edit: {"etat": "bon état général"}
  text: "mon mail: c_wattiez@example.com"
  task: "rachat"
  slots: {"email": "c_wattiez@example.com"}
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
    - edit: {"jour": "2027-03-17"}
    - edit: {"heure": "10:00"}
  text: "Excusez-moi, plutôt 11h que 10h"
  task: "accord"
  slots: {"heure": "11:00"}
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
    - edit: {"jour": "2027-03-17"}
    - edit: {"heure": "10:00"}
    - edit: {"adresse": "22 rue de Gand à Lille"}
    - edit: {"nom": "Lucie Carpentier"}
    - edit: {"telephone": "+33611223344"}
  text: "L'adresse n'est pas la bonne, c'est 24 rue de Gand à Lille"
  task: "accord"
  slots: {"adresse": "24 rue de Gand à Lille"}
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
    - edit: {"jour": "2027-03-17"}
    - edit: {"heure": "10:00"}
    - edit: {"adresse": "22 rue de Gand à Lille"}
    - edit: {"nom": "Lucie Carpentier"}
    - edit: {"telephone": "+33611223344"}
  text: "Appelez-moi plutôt au 03 20 54 67 81"
  task: "accord"
  slots: {"telephone": "+33320546781"}
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
    - edit: {"duree": 60}
    - edit: {"musiciens": 3}
    - edit: {"enregistrement": false}
  text: "ah nan on sera 5 en fait"
  task: "studio"
  slots: {"musiciens": 5}
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
    - edit: {"duree": 60}
    - edit: {"musiciens": 3}
  text: "Dimanche au lieu de samedi, c'est possible ?"
  task: "studio"
  slots: {"jour": "2027-03-14"}
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
    - edit: {"duree": 60}
    - edit: {"musiciens": 3}
    - edit: {"enregistrement": false}
    - edit: {"nom": "Hugo Delattre"}
  text: "Une heure ça va être juste, mettez 2 heures"
  task: "studio"
  slots: {"duree": 120}
- before:
    - "J'aimerais vendre mon piano"
    - edit: {"marque": "yamaha"}
    - edit: {"prix": 2500}
    - edit: {"etat": "bon état général"}
  text: "Après vérification ce n'est pas un Yamaha, c'est un Kawai"
  task: "rachat"
  slots: {"marque": "kawai"}
- before:
    - "J'aimerais vendre mon piano"
    - edit: {"marque": "yamaha"}
    - edit: {"prix": 2500}
    - edit: {"etat": "bon état général"}
    - edit: {"email": "lucie@example.org"}
  text: "je descend le prix a 2200"
  task: "rachat"
  slots: {"prix": 2200}
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
    - edit: {"jour": "2027-03-17"}
    - edit: {"heure": "10:00"}
    - edit: {"adresse": "22 rue de Gand à Lille"}
    - edit: {"nom": "Lucie Carpentier"}
    - edit: {"telephone": "+33611223344"}
  text: "Tout est exact, je vous remercie"
  task: "accord"
  then: "confirmed"
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
    - edit: {"duree": 60}
    - edit: {"musiciens": 3}
    - edit: {"enregistrement": false}
    - edit: {"nom": "Hugo Delattre"}
  text: "ca marche on fait comme ca"
  task: "studio"
  then: "confirmed"
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
    - edit: {"duree": 60}
    - edit: {"musiciens": 3}
    - edit: {"enregistrement": false}
    - edit: {"nom": "Hugo Delattre"}
  text: "Oui, par contre on commencerait à 16h"
  task: "studio"
  slots: {"heure": "16:00"}
- before:
    - "J'aimerais vendre mon piano"
    - edit: {"marque": "yamaha"}
    - edit: {"prix": 2500}
  text: "Finalement je le garde, annulez ma demande"
  task: null
- before:
    - "Je voudrais faire accorder mon piano"
    - edit: {"piano": "droit"}
    - edit: {"jour": "2027-03-17"}
    - edit: {"heure": "10:00"}
    - edit: {"adresse": "22 rue de Gand à Lille"}
    - edit: {"nom": "Lucie Carpentier"}
    - edit: {"telephone": "+33611223344"}
  text: "Ça dure combien de temps, un accord ?"
  task: "accord"
- before:
    - "Je souhaite réserver un studio"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "15:00"}
    - edit: {"duree": 60}
  text: "Au fait, il y a un parking à côté ?"
  task: "studio"
- before:
    - "J'aimerais vendre mon piano"
    - edit: {"marque": "yamaha"}
    - edit: {"prix": 2500}
    - edit: {"etat": "bon état général"}
    - edit: {"email": "lucie@example.org"}
  text: "Ça me fait quand même un pincement au cœur"
  task: "rachat"
