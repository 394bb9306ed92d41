# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00.

- text: "Bonjour, j'aurais un paquet de 3,5 kg à faire partir mercredi à 9h30."
  task: "course"
  slots: {"envoi": "colis", "poids": 3.5, "jour": "2027-03-10", "heure": "09:30"}

- text: "slt besoin dun coursier cet aprem a 15h pr des documents"
  task: "course"
  slots: {"envoi": "pli", "jour": "2027-03-08", "heure": "15:00"}

- text: "Il faudrait porter un pli au 47 cours Lafayette demain matin à neuf heures, merci d'avance"
  task: "course"
  slots: {"envoi": "pli", "adresse": "47 cours Lafayette", "jour": "2027-03-09", "heure": "09:00"}

- text: "Vous pourriez m'envoyer quelqu'un pour une course ?"
  task: "course"
  slots: {}

- text: "Carton fragile à livrer à Nadia Benali le 16/03"
  task: "course"
  slots: {"envoi": "colis", "fragile": true, "destinataire": "Nadia Benali", "jour": "2027-03-16"}

- text: "jai 12 kilos de produits frais a faire livrer apres demain"
  task: "course"
  slots: {"envoi": "frais", "poids": 12, "jour": "2027-03-10"}

- text: "Madame, Monsieur, je tiens à déposer une réclamation concernant votre livraison du 2 mars."
  task: "reclamation"
  slots: {"date_livraison": "2027-03-02"}

- text: "pas content du tout de votre service je veux un remboursement"
  task: "reclamation"
  slots: {}

- text: "Je demande 85 € de dédommagement pour la livraison de vendredi dernier"
  task: "reclamation"
  slots: {"montant": 85, "date_livraison": "2027-03-05"}

- text: "Bonjour ! Comment fait-on pour avoir un compte chez vous en tant que professionnel ?"
  task: "compte"
  slots: {}

- text: "On voudrait un compte entreprise, on fait 25 courses par semaine et on paierait par prélèvement."
  task: "compte"
  slots: {"courses": 25, "paiement": "prelevement"}

- text: "Ouverture d'un compte pro pour la société Dentalab svp"
  task: "compte"
  slots: {"societe": "Dentalab"}

- text: "Est-ce que vous prenez des stagiaires cet été ?"
  task: null

- text: "c quoi le score de l'OL hier"
  task: null

- text: "Je cherche quelqu'un pour réparer le dérailleur de mon VTT"
  task: null

- before:
    - "J'ai besoin d'un coursier"
  text: "C'est juste une grosse enveloppe"
  task: "course"
  slots: {"envoi": "pli"}

- before:
    - "J'ai besoin d'un coursier"
  text: "des surgeles, y en a pour 8kg"
  task: "course"
  slots: {"envoi": "frais", "poids": 8}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
  text: "750 grammes"
  task: "course"
  slots: {"poids": 0.75}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
  text: "Dans les deux kilos et demi"
  task: "course"
  slots: {"poids": 2.5}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
  text: "Ce vendredi, vers 11h15 si possible"
  task: "course"
  slots: {"jour": "2027-03-12", "heure": "11:15"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
  text: "ajd"
  task: "course"
  slots: {"jour": "2027-03-08"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
  text: "À cinq heures moins le quart de l'après-midi"
  task: "course"
  slots: {"heure": "16:45"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
  text: "midi et demi"
  task: "course"
  slots: {"heure": "12:30"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
  text: "14 bis rue des Tables Claudiennes, 69001 Lyon"
  task: "course"
  slots: {"adresse": "14 bis rue des Tables Claudiennes, 69001 Lyon"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
  text: "faut livrer au 112 avenue jean jaures"
  task: "course"
  slots: {"adresse": "112 avenue jean jaures"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "5 place Carnot"}
  text: "C'est pour Anne-Laure de Villiers"
  task: "course"
  slots: {"destinataire": "Anne-Laure de Villiers"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "5 place Carnot"}
    - edit: {"destinataire": "Paul Renaud"}
  text: "Ah oui, très, c'est de la porcelaine"
  task: "course"
  slots: {"fragile": true}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "5 place Carnot"}
    - edit: {"destinataire": "Paul Renaud"}
    - edit: {"fragile": false}
  text: "06.39.98.45.07"
  task: "course"
  slots: {"telephone": "+33639984507"}

- before:
    - "Je souhaite faire une réclamation"
  text: "C'était avant-hier"
  task: "reclamation"
  slots: {"date_livraison": "2027-03-06"}

- before:
    - "Je souhaite faire une réclamation"
    - edit: {"date_livraison": "2027-03-04"}
  text: "Le paquet a été laissé sous la pluie et les livres sont trempés"
  task: "reclamation"
  slots: {"probleme": "Le paquet a été laissé sous la pluie et les livres sont trempés"}

- before:
    - "Je souhaite faire une réclamation"
    - edit: {"date_livraison": "2027-03-04"}
    - edit: {"probleme": "Le vase est arrivé cassé"}
  text: "49€90"
  task: "reclamation"
  slots: {"montant": 49.9}

- before:
    - "Je souhaite faire une réclamation"
    - edit: {"date_livraison": "2027-03-04"}
    - edit: {"probleme": "Le vase est arrivé cassé"}
  text: "J'en ai pour 1 250 euros. Vous pouvez m'écrire à g.morel@example.com"
  task: "reclamation"
  slots: {"montant": 1250, "email": "g.morel@example.com"}

- before:
    - "Je veux ouvrir un compte pro"
  text: "Cabinet Roux et Associés"
  task: "compte"
  slots: {"societe": "Cabinet Roux et Associés"}

- before:
    - "Je veux ouvrir un compte pro"
    - edit: {"societe": "Atelier Nova"}
  text: "je dirais trente-cinq"
  task: "compte"
  slots: {"courses": 35}

- before:
    - "Je veux ouvrir un compte pro"
    - edit: {"societe": "Atelier Nova"}
    - edit: {"courses": 10}
  text: "par cb"
  task: "compte"
  slots: {"paiement": "carte"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
  text: "Pardon, pas jeudi, vendredi"
  task: "course"
  slots: {"jour": "2027-03-12"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
  text: "en fait je viens de le peser il fait 5,2 kg"
  task: "course"
  slots: {"poids": 5.2}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
  text: "Finalement, passez plutôt une heure plus tard"
  task: "course"
  slots: {"heure": "15:00"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "5 place Carnot"}
    - edit: {"destinataire": "Paul Renaud"}
    - edit: {"fragile": false}
    - edit: {"telephone": "+33639981122"}
  text: "Le destinataire, c'est Paul Renault, avec un T"
  task: "course"
  slots: {"destinataire": "Paul Renault"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "5 place Carnot"}
    - edit: {"destinataire": "Paul Renaud"}
    - edit: {"fragile": false}
    - edit: {"telephone": "+33639981122"}
  text: "me suis trompé de numero c le 06 39 98 11 23"
  task: "course"
  slots: {"telephone": "+33639981123"}

- before:
    - "Je souhaite faire une réclamation"
    - edit: {"date_livraison": "2027-03-04"}
    - edit: {"probleme": "Le vase est arrivé cassé"}
    - edit: {"montant": 60}
  text: "Je rectifie : 75 euros et non 60"
  task: "reclamation"
  slots: {"montant": 75}

- before:
    - "Je veux ouvrir un compte pro"
    - edit: {"societe": "Atelier Nova"}
    - edit: {"courses": 10}
    - edit: {"paiement": "virement"}
  text: "Mettez le prélèvement à la place du virement"
  task: "compte"
  slots: {"paiement": "prelevement"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "5 place Carnot"}
    - edit: {"destinataire": "Paul Renaud"}
    - edit: {"fragile": false}
    - edit: {"telephone": "+33639981122"}
  text: "Attendez, l'adresse de livraison est 9 quai Saint-Antoine"
  task: "course"
  slots: {"adresse": "9 quai Saint-Antoine"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "5 place Carnot"}
    - edit: {"destinataire": "Paul Renaud"}
    - edit: {"fragile": false}
    - edit: {"telephone": "+33639981122"}
  text: "C'est tout bon, vous pouvez lancer"
  task: "course"
  then: "confirmed"

- before:
    - "Je veux ouvrir un compte pro"
    - edit: {"societe": "Atelier Nova"}
    - edit: {"courses": 10}
    - edit: {"paiement": "virement"}
    - edit: {"email": "compta@example.fr"}
  text: "ouais nickel"
  task: "compte"
  then: "confirmed"

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "5 place Carnot"}
    - edit: {"destinataire": "Paul Renaud"}
    - edit: {"fragile": false}
    - edit: {"telephone": "+33639981122"}
  text: "Oui, mais à 16h30 s'il vous plaît"
  task: "course"
  slots: {"heure": "16:30"}

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
  text: "Laissez tomber, je vais le porter moi-même"
  task: null

- before:
    - "J'ai besoin d'un coursier"
    - edit: {"envoi": "colis"}
    - edit: {"poids": 4}
    - edit: {"jour": "2027-03-11"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "5 place Carnot"}
    - edit: {"destinataire": "Paul Renaud"}
    - edit: {"fragile": false}
    - edit: {"telephone": "+33639981122"}
  text: "Vos coursiers roulent même quand il pleut ?"
  task: "course"

- before:
    - "Je souhaite faire une réclamation"
    - edit: {"date_livraison": "2027-03-04"}
    - edit: {"probleme": "Le vase est arrivé cassé"}
  text: "deux secondes je cherche la facture"
  task: "reclamation"

- before:
    - "Je souhaite faire une réclamation"
    - edit: {"date_livraison": "2027-03-04"}
    - edit: {"probleme": "Le vase est arrivé cassé"}
    - edit: {"montant": 60}
    - edit: {"email": "l.faure@example.fr"}
  text: "Tout est exact, je vous remercie."
  task: "reclamation"
  then: "confirmed"
