# Model-written. The keys are those of ../en/phrases.yaml.
phrases:
  list_separator: ", "
  sentence_separator: " "
  range_separator: " à "
  moment: "{day}, {time} ({zone})"
  stated: "{text}"

  abilities: "Voici ce que je peux faire pour vous :\n\n{tasks}"
  and_more: "et {count} de plus"
  started: ["Je peux vous aider.", "Bien sûr, je m'en occupe.", "Avec plaisir."]
  begun: ["Commençons votre demande « {task} ».", "Je pars sur la demande « {task} »."]
  ready: ["Voici ce que j'ai noté.", "Voici le récapitulatif.", "Voici ce que j'ai compris."]
  unsure: ["Je préfère vérifier que j'ai bien compris.", "Cela peut se comprendre de plusieurs façons."]
  noted: ["C'est noté : {value}.", "Entendu : {value}.", "Merci, je note : {value}."]
  taken: ["Merci, j'ai rempli le champ « {slot} ».", "C'est noté pour « {slot} »."]
  changed: ["C'est modifié, {slot} : {value}.", "Pour « {slot} », je note donc : {value}."]
  flagged: ["C'est noté pour « {slot} » : {value}."]
  cleared: ["J'ai effacé le champ « {slot} ».", "J'ai retiré l'information « {slot} »."]
  unchanged: ["Rien n'a changé.", "Tout reste donc comme avant."]
  remaining: ["Encore {count} précisions.", "Il me manque {count} informations."]
  remaining_one: ["Plus qu'une précision.", "Une dernière chose."]
  from_agent: Votre agent a préparé cette demande.
  all_set: ["J'ai tout ce qu'il me faut.", "C'était la dernière précision."]
  needed: "Je ne peux pas continuer sans l'information « {slot} »."
  undone: "Voilà, nous revenons en arrière."
  nothing_to_undo: "Il n'y a rien sur quoi revenir."

  no_longer_applies: "Le champ « {slot} » ne s'applique plus, je l'ai donc retiré."
  no_longer_offered: "Le choix « {value} » n'est plus disponible pour « {slot} »."
  only_option: "Pour « {slot} », j'ai retenu « {value} », car c'est le seul choix possible."
  sign_in: "Connectez-vous d'abord, puis refaites-moi cette demande : {task}."
  nothing_stands: "Je ne trouve rien à votre nom qui puisse être modifié ou annulé pour le moment."
  standing_changed: "Cela a été modifié entre-temps. Merci d'y jeter un nouveau coup d'œil."
  edit_again: "Redites-moi ce qu'il faut changer dans le champ « {slot} »."
  standing_busy: "Cette demande est en cours de traitement et ne peut pas encore être modifiée ni annulée."
  amended_nothing: "Rien n'a été modifié ni annulé."
  standing_label: Demande concernée
  no_options: "Avec ces informations, rien n'est disponible pour « {slot} ». Vous pouvez en modifier une, ou annuler."
  options_unavailable: "Je n'ai pas pu charger les choix pour « {slot} ». Réessayez dans un instant."
  unverified: "Je n'ai pas pu vérifier ces informations. Rien n'est perdu, réessayez dans un instant."

  another_task: "Cela ressemble à une autre demande."
  switched: "Passons à cette demande : {task}."
  waiting: "Je m'en occupe juste après : {task}."
  too_many_waiting: "Plusieurs demandes sont déjà en attente. Merci de refaire celle-ci plus tard : {task}."
  next: "Passons à votre autre demande : {task}."
  task_changed: "Quelque chose a changé de notre côté. Merci de relire les informations."
  task_removed: "Une de vos demandes porte sur quelque chose qui n'est plus proposé, je l'ai donc retirée."

  looking: "Je regarde."
  running: "C'est confirmé. Je m'en occupe."
  still_running: "Je traite encore votre demande. Le résultat s'affichera ici."
  saved: "C'est confirmé. Votre demande est enregistrée."
  done: "C'est fait."
  failed: "Un problème est survenu pendant le traitement. Vos informations sont conservées, vous pouvez réessayer."
  deferred: "Votre demande est enregistrée. Je n'ai pas encore pu la transmettre, mais je vais réessayer. Vous n'avez rien à faire."
  belated: "Votre demande précédente a bien été transmise."
  nothing_to_confirm: "Il n'y a encore rien à confirmer."
  dropped: "D'accord, j'abandonne cette demande."
  undo_drop: "Si ce n'est pas ce que vous vouliez, dites « revenir en arrière »."
  brought_back: "Reprenons où nous en étions : {task}."
  nothing_to_drop: "Aucune demande n'est en cours."
  cannot_amend: "Je ne peux malheureusement ni modifier ni annuler cela ici."
  complaint_recorded: "Personne ne peut rejoindre la conversation pour le moment, mais j'ai enregistré votre message."
  still_stands: "Ce que vous avez déjà confirmé n'a été ni modifié ni annulé : {tasks}."
  restarted: "Tout est effacé. Nous pouvons repartir de zéro."

  forbidden: "Je ne peux pas faire cela ici."
  unsupported: ["Je regrette, je ne peux pas vous aider sur ce point.", "Je ne peux malheureusement pas m'en occuper ici."]
  no_answer: ["Je n'ai pas la réponse à cette question.", "Je n'ai malheureusement pas cette information."]
  unclear: ["Pardon, je n'ai pas compris.", "Je n'ai pas bien saisi."]
  ways_out: "Vous pouvez choisir ou écrire une réponse, dire « revenir en arrière » ou « annuler », ou demander à parler à quelqu'un."
  offer_person: "Vous pouvez aussi demander à parler à quelqu'un."
  no_person: "Personne ne peut rejoindre la conversation pour le moment. J'ai noté que vous souhaitiez parler à quelqu'un."
  handoff:
    asked: "Bien sûr. Je transmets cette conversation à quelqu'un de l'équipe."
    urgent: "Cela semble urgent, je l'ai donc tout de suite signalé à l'équipe."
    passed: "C'est transmis. Quelqu'un vous répondra ici ou à ces coordonnées : {contact}."
    here: "C'est transmis. La réponse de l'équipe s'affichera dans cette conversation."
    unclear: "Cela ne ressemble ni à une adresse e-mail ni à un numéro de téléphone."
    relayed: "C'est transmis."
    closed: "D'accord. Vous échangez de nouveau avec l'assistance automatique."

  notes:
    silent: ["Mes notes ne le précisent pas.", "J'ai cherché, mais mes notes n'en disent rien."]
    unsupported: ["Mes notes n'en parlent pas, et cela ne fait pas partie de ce que je peux faire."]
    invite: "Posez-moi vos questions sur « {name} ». Je réponds à partir de ses notes, en vous montrant le passage."
    ability: "Répondre à vos questions, source à l'appui"
    unsure: ["Je n'ai peut-être pas la réponse.", "Je n'ai rien trouvé qui y réponde à coup sûr."]
    none_chosen: "Alors mes notes n'en parlent peut-être pas."
    ended: "Cette note n'en dit pas plus."
    gone: "Cette section n'est plus disponible."
    subjects: "Vous pouvez m'interroger sur {subjects}."
    subject: "« {name} »"
    other_words: "Vous pouvez essayer de reformuler votre question."
    withheld: "Vous n'avez plus accès à cette réponse."
  upload:
    none: "Il n'est pas possible d'envoyer de fichier ici."
    empty: "Ce fichier est vide."
    large: "Ce fichier dépasse la limite de {each} Mo."
    pixels: "Cette image dépasse {pixels} mégapixels. Merci d'en envoyer une plus petite, ou un JPEG."
    kind: "Ce type de fichier n'est pas accepté. Merci d'envoyer une image JPEG, PNG, WebP ou GIF, ou un fichier PDF, Word, Excel, CSV ou texte."
    damaged: "Impossible d'ouvrir cette image. Elle est peut-être endommagée."
    many: "Une conversation accepte au plus {count} fichiers, pour un total de {total} Mo."
    full: "Impossible de stocker d'autres fichiers pour le moment. Réessayez plus tard."
  channel:
    confirm: Répondez « oui », ou dites-moi ce qu’il faut changer.
    lost_file: Je n’ai pas pu récupérer ce fichier. Il est peut-être trop volumineux.
    full: La conversation était devenue trop longue, en voici donc une nouvelle.
    old_button: Ce bouton n’est plus actif.
    unreadable: Je ne peux pas lire ce type de message. Merci de l’écrire.
    no_file: Aucun fichier n’est attendu pour le moment. Renvoyez-le quand je le demanderai.
    ghost: "Vous pourriez demander : « {text} »"
    letters: Vous pouvez aussi répondre par une lettre.
  mail:
    value: "{label} : {value}"
    handoff: "Une personne demande à parler à l'équipe"
    query: Son message
    previous: "Avant la modification :"
    visitor: Compte utilisé
    receipt: "Ce message confirme votre demande."
    not_you: "Quelqu'un a donné cette adresse dans notre messagerie. Si ce n'était pas vous, vous pouvez ignorer ce message."
    reply: Réponse à votre message
    go_on: "Pour répondre, retournez à la conversation. Ce lien est valable sept jours :\n{link}"
    sign_in: "Pour répondre, connectez-vous et ouvrez la conversation :\n{link}"
  denied:
    needed: "Il vous faut un code d'accès pour écrire ici."
    unknown: "Ce code est inconnu. Merci de le vérifier."
    expired: "Ce code a expiré. Merci d'en demander un nouveau."
    revoked: "Ce code a été révoqué."
    role: "Votre compte n'a pas accès à cette conversation."
    used_up: "Ce code est épuisé. Merci d'en demander un nouveau."
  card:
    agree: "Il me faut un « oui » clair avant de continuer."
    disagree: "Dites-moi ce qu'il faut changer."
    unclear: "Je n'ai pas compris ce qui change. Donnez-moi la nouvelle valeur."
  chat:
    hello: "Bonjour !"
    thanks: ["Je vous en prie.", "Avec plaisir."]
    bye: "Au revoir, et à bientôt."
    help: "Dites-moi simplement ce dont vous avez besoin."
    agree: "D'accord."
    disagree: "D'accord."
    bot: "Ce n'est pas une personne qui vous écrit. Je suis un service d'assistance automatique."
    complaint: "Je regrette sincèrement ce qui s'est passé."
    leaving: "Si vous souhaitez abandonner cette demande, dites « laissez tomber »."
    result: "Le résultat ci-dessus est celui qui correspond le mieux à vos réponses. Je ne peux rien affirmer de plus."
    long: "C'est trop long pour que je lise tout d'un coup. Merci d'envoyer quelques phrases à la fois."
    in_part: "Ce message est long, et je n'ai pu en lire qu'une partie."
    trouble: "Un problème est survenu à la lecture de votre message. Merci de le formuler autrement."
    wait: "Prenez votre temps."
    keep: "D'accord, je n'y touche pas."
    language: "Je ne peux pas échanger dans cette langue ici. Langues possibles : {languages}."

  interview:
    started: ["Essayons d'y voir plus clair.", "Je vais vous poser quelques questions pour y voir plus clair.", "Cherchons ensemble."]
    answered: ["Merci.", "Entendu.", "Cela m'aide.", "C'est noté.", "C'est bon à savoir."]
    taken_as: ["Je retiens « {answer} ».", "Entendu : {answer}.", "Je note « {answer} »."]
    unknown: ["Pas de souci, cela ne change rien.", "Ce n'est pas grave, nous ferons sans.", "Peu importe, je laisse ce point de côté."]
    line: "{label} ({shown})"
    heard: ["C'est noté : {told}.", "Je retiens ceci : {told}."]
    revised: ["J'ai tout recalculé avec cette correction : {told}.", "C'est corrigé : {told}."]
    withdrawn: "J'ai retiré cet élément et tout recalculé."
    passed: ["Très bien.", "Pas de souci.", "D'accord, laissons cela."]
    declined: "Bien sûr. Je n'en parlerai plus."
    enough_events: "Je ne peux pas prendre en compte davantage d'événements."
    collecting: ["Cela en fait {count} pour l'instant, et il en faut environ {aim} pour bien commencer.", "Nous en sommes à {count}, et il m'en faut environ {aim}."]
    varied: ["Un événement d'un autre type m'aiderait beaucoup.", "Un événement d'un autre domaine de votre vie serait utile."]
    leads: ["L'hypothèse « {candidate} » est en tête, avec un poids relatif de {support}.", "Pour l'instant, l'hypothèse « {candidate} » correspond le mieux, avec un poids relatif de {support}.", "L'hypothèse « {candidate} » arrive maintenant en tête, avec un poids relatif de {support}.", "En tête pour le moment : « {candidate} », avec un poids relatif de {support}."]
    open: ["Rien ne se détache encore.", "Plusieurs hypothèses restent proches.", "Tout reste possible."]
    going_on: ["Continuons.", "Poursuivons."]
    stopped: "Arrêtons là les questions."
    best: ["L'hypothèse « {candidate} » correspond le mieux, avec un poids relatif de {support}.", "La meilleure hypothèse est « {candidate} », avec un poids relatif de {support}."]
    alone: "L'hypothèse « {candidate} » n'a aucune rivale dont une question pourrait la distinguer."
    close: ["Ces hypothèses se valent à peu près.", "Les premières hypothèses se tiennent de près."]
    checking: "Retenons l'hypothèse « {candidate} » pour l'instant, et vérifions-la sur un élément nouveau."
    hit: ["Cette vérification concorde.", "Sur ce point, cela concorde."]
    miss: ["Cette vérification ne concorde pas.", "Sur ce point, cela ne concorde pas."]
    unadopted: "Votre choix reposait sur les réponses précédentes, il est donc à refaire."
    adopted: "Nous retenons l'hypothèse « {candidate} »."
    confirmed: "L'hypothèse « {candidate} » est confirmée."
    so_far: "D'après vos réponses jusqu'ici, l'hypothèse « {candidate} » correspond le mieux."
    no_leader: "D'après vos réponses jusqu'ici, rien ne se détache."
    not_run: "Je n'ai pas donné suite. Pour reprendre, dites « revenir en arrière »."
    refused: "Alors je n'ai malheureusement pas trouvé."
    too_few: "Je ne peux pas en dire plus pour l'instant. Pour trancher, il me faut au moins {events} événements datés, de {topics} types différents. Vous pouvez encore en ajouter."
    gate_met: "Toutes les conditions sont réunies pour confirmer cette hypothèse."
    gate_shut: "L'hypothèse est retenue, mais pas confirmée. Il manque encore :\n\n{lacking}"
    unchecked: "une vérification qui n'a pas pu être faite"
    consent: "votre accord, que je demande en dernier"
    running: "Je m'en occupe."
    solved: ["Tant mieux si c'est réglé.", "Bonne nouvelle."]
    otherwise: "Passons à l'étape suivante : {task}."
    another_task: "Cela ressemble à une autre demande. Y passer mettrait fin à ces questions."
    outdated: "Certaines de vos réponses ne s'appliquent plus, je les ai donc écartées."
    unavailable: "Un problème de mon côté m'empêche de continuer. Vos réponses sont conservées. Merci de réessayer."
    ways_out: "Vous pouvez choisir ou écrire une réponse, dire « je ne sais pas », « revenir en arrière » ou « stop », ou demander à parler à quelqu'un."
  unclear_event:
    undated: "Il me faut une date pour « {quote} ». L'année suffit."
    untopical: "Dans « {quote} », j'ai la date, mais pas le type d'événement."
    wanted: "Très bien. L'année suffit."
    future: "« {quote} » se situe dans le futur, et je ne peux utiliser que ce qui a déjà eu lieu."
    early: "« {quote} » précède {origin} ({since}), je ne peux donc pas en tenir compte."
    origin: la première date possible

  line:
    counted: "{count} × {name}"
    measured: "{name}, {count}"
    detailed: "{name} ({details})"
  assumption:
    value: "Pour « {slot} », je retiens par défaut : {value}."
    empty: "Pour « {slot} », je suppose que vous n'avez pas de préférence."

  doubt:
    file: "Il me faut un fichier pour « {slot} ». Vous pouvez le joindre, le coller ou le déposer ici."
    lines: "Je ne peux pas ajouter « {quote} » à la liste « {slot} »."
    which_line: "« {quote} » peut concerner plusieurs lignes."
    no_line: "Je ne trouve pas « {quote} » dans la liste « {slot} »."
    text: "Il me faut quelques mots pour le champ « {slot} »."
    choice: "« {quote} » ne fait pas partie des choix pour « {slot} »."
    boolean: "Ici, il me faut un oui ou un non."
    integer: "« {quote} » n'est pas un nombre entier que je peux utiliser pour « {slot} »."
    number: "« {quote} » n'est pas un nombre que je peux utiliser pour « {slot} »."
    money: "« {quote} » n'est pas un montant que je peux utiliser."
    date: "« {quote} » n'est pas une date valide."
    time: "« {quote} » n'est pas une heure valide."
    datetime: "« {quote} » ne donne pas une date et une heure valides."
    email: "« {quote} » n'est pas une adresse e-mail valide."
    phone: "« {quote} » n'est pas un numéro de téléphone valide. Pour un numéro étranger, commencez par + et l'indicatif du pays."
    url: "« {quote} » n'est pas une adresse web valide."
    pattern: "« {quote} » n'a pas le format attendu pour « {slot} »."
    too_small: "« {quote} », c'est trop peu : le minimum pour « {slot} » est de {min}."
    too_large: "« {quote} », c'est trop : le maximum pour « {slot} » est de {max}."
    too_early: "« {quote} », c'est trop tôt. Au plus tôt : {min}."
    too_late: "« {quote} », c'est trop tard. Au plus tard : {max}."
    too_many: "C'est plus que je ne peux accepter pour « {slot} »."
    currency: "« {quote} » est dans une autre devise. Il me faut le montant en {currency}."
    unit: "« {quote} » n'est pas le type de mesure qu'il me faut pour « {slot} »."
    zone: "Je ne reconnais pas le fuseau horaire dans « {quote} ». Indiquez une ville, ou donnez votre heure locale."
    partial: "Je n'ai compris « {quote} » qu'en partie."
    several: "« {quote} » laisse plusieurs réponses possibles pour « {slot} »."
    which_slot: "« {quote} » peut concerner plusieurs champs. S'il ne s'agit pas du champ « {slot} », précisez lequel ou utilisez la fiche."
    suggestion: "« {quote} » ne fait pas partie des choix, mais l'un d'eux s'en approche."
    day_or_month: "« {quote} » peut se lire avec le jour ou le mois en premier."
    half_of_day: "« {quote} » peut être avant ou après midi."
    separator: "Dans « {quote} », le séparateur peut se lire de plusieurs façons."
    vague: "« {quote} », ce n'est pas assez précis pour « {slot} »."
    weekday: "Dans « {quote} », le jour de la semaine et la date ne correspondent pas."
    needs_time: "« {quote} » me donne le jour, mais pas l'heure."
    needs_day: "« {quote} » me donne l'heure, mais pas le jour."
    skipped_time: "Avec le passage à l'heure d'été, « {quote} » n'existe pas ce jour-là."
    repeated_time: "Avec le passage à l'heure d'hiver, « {quote} » revient deux fois ce jour-là."
    excluded: "Alors il me faut autre chose pour « {slot} »."
    replace: "Vous avez mentionné « {quote} »."
    reopened: "Modifions le champ « {slot} »."

  stem:
    line: "{line} : {stem}"
    line_count: "Combien en voulez-vous ?"
    line_instead: "Voulez-vous l'un de ces choix à la place ?"
    contact_asking: "À quelle adresse e-mail ou à quel numéro pouvons-nous vous joindre ?"
    contact_offered: "Voulez-vous que je transmette à l'équipe, et si oui, à quelle adresse e-mail ou à quel numéro peut-on vous joindre ?"
    person: "Ce que vous écrivez maintenant est transmis à l'équipe."
    note: ["L'un de ces sujets peut-il vous aider ?", "Est-ce l'un de ces sujets ?"]
    what_to_change: "Que souhaitez-vous modifier ?"
    standing: "De quelle demande s'agit-il ?"
    one_note: "Ceci peut-il vous aider ?"
    task: ["À laquelle de ces demandes pensiez-vous ?", "Qu'est-ce qui se rapproche le plus de votre besoin ?"]
    confirm: ["Puis-je valider ?", "Est-ce bien cela ?", "Tout est correct ?"]
    switch: "Dois-je passer à la demande « {other} », ou d'abord terminer « {current} » ?"
    replace: "Dois-je mettre « {value} » dans le champ « {slot} » ?"
    reading: "Que vouliez-vous dire ?"
    needs_time: "À quelle heure ce jour-là ?"
    needs_day: "Quel jour ?"
    when: ["Quand est-ce arrivé ?", "C'était quand, à peu près ?"]
    more: "Pouvez-vous dater un autre événement sur le thème « {topic} » ?"
    topic: "De quel thème s'agissait-il ?"
    adopt: ["Quelle hypothèse retenons-nous ?", "Quelle hypothèse souhaitez-vous retenir ?"]
    consent: "Puis-je enregistrer l'hypothèse « {candidate} » comme confirmée ?"
    outcome: ["Le problème est-il résolu ?", "Est-ce que cela a réglé le problème ?"]
  option:
    drop: Laisser de côté
    as_it_is: Laisser tel quel
    here: Me répondre ici
    no_person: "Pas besoin de parler à quelqu'un"
    assistant: "Revenir à l'assistance automatique"
    "true": Oui
    "false": Non
    none: Aucun de ces choix
    confirm: Confirmer
    cancel: Abandonner
    instead: Y passer maintenant
    also: Le faire ensuite
    stay: Laisser de côté
    keep: "Garder {value}"
    other_time: "Oui, mais à un autre moment"
    unknown: Je ne sais pas
    forgotten: "Je ne m'en souviens pas"
    stop: Arrêter ici
    withhold: Ne pas confirmer
    solved: "Oui, c'est résolu"
    unsolved: "Non, j'ai encore besoin d'aide"

stems:
  limit: 280
  article: '(?i)^(?:(?:le|la|les|votre|vos) |l[''’])'
  negating: '\b(?:(?<!ou )(?:pas|non)|ne|jamais|sans|aucune?|rien|ni|absente?s?|absence|impossible|incapable)\b|\bn[''’]'
  announcing: '(?:options|choix|propositions) (?:suivante?s|ci-dessous|sont)|(?:choisissez|sélectionnez) (?:parmi|une option|l[''’]une?)|liste ci-dessous'
  robotic:
    - "en tant qu'IA"
    - modèle de langage
    - veuillez fournir
    - veuillez préciser
    - veuillez sélectionner
    - veuillez saisir
    - afin de poursuivre
    - champ obligatoire
    - votre saisie
    - "l'utilisateur"
    - slot
  rules:
    - {types: [file], say: "Pouvez-vous joindre un fichier pour « {what} » ?"}
    - {types: [lines], say: "Que souhaitez-vous ?"}
    - {source: about, match: '^[^.]{0,200}\?$', say: "{What}"}
    - {source: about, match: '^(?:comment|combien|quand|où|qui|pourquoi|si|ce qu[ei]|(?:à )?quel(?:le)?s?) [^.?]{1,100}$', say: "Pouvez-vous me dire {what} ?"}
    - {types: [boolean], say: "{What} : oui ou non ?"}
    - {types: [email], match: '^(?:votre )?(?:adresse )?(?:e-?mail|mail|courriel|électronique)$', say: "Quelle est votre adresse e-mail ?"}
    - {types: [phone], match: '^(?:votre )?(?:numéro de )?(?:téléphone|tél\.?|portable|mobile|numéro)$', say: "Quel est votre numéro de téléphone ?"}
    - {match: '^(?:votre )?(?:nom(?: complet| et prénom)?|prénom et nom)$', say: "Quel nom dois-je noter ?"}
    - {match: '^(?:votre )?prénom$', say: "Quel est votre prénom ?"}
    - {types: [date, datetime, choice], match: '^(?:le )?jour$', say: "Quel jour vous conviendrait ?"}
    - {types: [date, choice], match: '^(?:la )?date$', say: "Quelle date vous conviendrait ?"}
    - {types: [time, choice], match: '^(?:l[''’])?(?:heure|horaire)$', say: "Quelle heure vous conviendrait ?"}
    - {match: '^(?:quand|date et heure)$', say: "Quand cela vous conviendrait-il ?"}
    - {match: '^(?:où|lieu)$', say: "À quel endroit ?"}
    - {match: '^(?:l[''’])?adresse$', say: "Quelle est l'adresse ?"}
    - {types: [integer], match: '^(?:(?:le )?nombre de )?(?:personnes|convives|couverts)$', say: "Pour combien de personnes ?"}
    - {types: [integer], match: '^[^aeiouyhéè\W]\w+s$', say: "Combien de {what} ?"}
    - {types: [integer], match: '^[aeiouéè]\w+s$', say: "Combien d’{what} ?"}
    - {types: [integer], match: '^(?:le )?nombre (?P<rest>d(?:e |[''’]).+)$', say: "Combien {rest} ?"}
    - {source: about, match: '^(?:(?:le|la|les|votre|vos) |l[''’])[^.?]{1,100}$', say: "Pouvez-vous m'indiquer {what} ?"}
    - {match: '^(?:(?:le|la|les|votre|vos) |l[''’])[^?]+$', say: "Pouvez-vous m'indiquer {what} ?"}
    - {types: [choice], say: "Que choisissez-vous pour « {what} » ?"}
    - {say: "Que dois-je noter pour « {what} » ?"}
  probes:
    - {match: '\?$', say: "{What}"}
    - {match: '^(?:est-ce qu|y a-t-il )|\w-(?:t-)?(?:il|elle|ils|elles|vous|on)\b', say: "{What} ?"}
    - {types: [number], match: '^(?P<rest>.+?) ?\((?P<unit>[^()]+)\)$', say: ["Quelle valeur pour « {rest} », à peu près, en {unit} ?", "Et pour « {rest} », en {unit} ?"]}
    - {types: [number], match: '^(?:le )?nombre (?P<rest>d(?:e |[''’]).+)$', say: ["Combien {rest}, à peu près ?", "Et combien {rest} ?"]}
    - {types: [boolean], say: ["Est-ce que « {what} » s'applique ici ?", "Et « {what} », est-ce le cas ?", "Peut-on dire « {what} » dans ce cas ?"]}
    - {types: [number], say: ["Quelle valeur pour « {what} », à peu près ?", "Et pour « {what} », combien environ ?"]}
    - {say: ["Qu'est-ce qui correspond le mieux pour « {what} » ?", "Et pour « {what} » ?", "Que pouvez-vous me dire sur le point « {what} » ?"]}

page:
  placeholder: "Dites ce qu'il vous faut…"
  placeholder_task: "Choisissez, ou reformulez…"
  placeholder_slot: "Écrivez votre réponse…"
  placeholder_choice: "Choisissez, ou écrivez…"
  placeholder_confirm: "Dites « oui », ou corrigez…"
  placeholder_collect: "Quoi et quand, ou dites « c'est tout »…"
  placeholder_adopt: "Choisissez, ou dites « aucun de ces choix »…"
  placeholder_contact: "Votre e-mail ou téléphone…"
  placeholder_person: "Écrivez à l'équipe…"
  personal: "De la part de l'équipe"
  launch: Ouvrir la conversation
  none: Aucun de ces choix
  source: Source
  live_page: Ouvrir la page
  sources: Sources
  note_gone: "Cette note n'est plus disponible."
  note_changed: "Cette note a changé depuis qu'elle a été citée, le passage n'est donc pas surligné."
  ghost_in_terminal: Entrée pour envoyer
  ghost_key: pour utiliser
  ghost_tap: Touchez pour utiliser
  ghost_take: "Utiliser la suggestion : {text}"
  ghost_dismiss: Ignorer la suggestion
  ghost_heard: "Suggestion : « {text} » Appuyez sur Tab pour l'utiliser, ou sur Échap pour l'ignorer."
  ghost_heard_touch: "Suggestion : « {text} » Le bouton situé après la zone de message permet de l'utiliser."
  code: "Code d'accès"
  code_have: "J'ai un code"
  code_change: Changer de code
  code_title: "Saisissez votre code d'accès"
  code_needed: "Cette conversation est sur invitation. Votre code figure dans le message d'invitation."
  code_optional: "Un code ouvre une conversation sur ce qui a été partagé avec vous."
  code_enter: Continuer
  code_back: Retour à la conversation
  code_public: Continuer sans code
  leaders: Poids relatif
  adopted: Hypothèse retenue
  told: "Ce que vous m'avez dit"
  withdraw: Retirer
  interview_over: "Il n'y a plus de questions. Vous pouvez encore corriger une réponse, ou demander autre chose."
  interview_paused: "Aucune question n'est en attente. Envoyez un message pour réessayer."
  message: Votre message
  send: Envoyer
  restart: Nouvelle conversation
  chats: Conversations précédentes
  unlist: Retirer de ce navigateur
  signed_out: "Votre session a expiré. Merci de recharger la page."
  chat_gone: "Cette conversation n'est plus conservée."
  conversation: Conversation
  language: Langue
  user: Vous avez dit
  inferred: Par déduction
  default: Par défaut
  kept: Sans changement
  was: "Avant : {value}"
  needed: À compléter
  empty: Pas de préférence
  draft: En cours
  ready: À confirmer
  confirmed: Confirmé
  earlier: Brouillon précédent
  change: Modifier
  save: Enregistrer
  clear: Effacer
  close: Fermer
  done: Terminé
  more: Tout afficher
  up: Bonne réponse
  down: Mauvaise réponse
  copy: Copier
  copied: Copié
  regenerate: Reformuler
  download: Télécharger
  thinking: "Je réfléchis…"
  working: "Je m'en occupe…"
  stale: "La conversation a avancé entre-temps. Voici où elle en est."
  too_long: "Ce message est trop long. La limite est de 4 000 caractères."
  too_fast: "Cela fait trop de messages pour le moment. Merci de patienter une minute."
  full: "Cette conversation est devenue trop longue. Merci d'en commencer une nouvelle."
  offline: "Je n'arrive pas à joindre le serveur. Rien n'est perdu, vous pouvez réessayer."
  failed: "L'envoi a échoué. Merci de réessayer."
  add_line: Ajouter une ligne
  attach: Joindre un fichier
  placeholder_file: "Joignez ou collez un fichier…"
  file_waits: "Votre fichier sera envoyé dès qu'une demande pourra le recevoir."
  file_too_large: "Ce fichier dépasse la limite de 10 Mo."
  one_file: "Un seul fichier est accepté ici. Envoyez-en un autre pour le remplacer."
  uploading: "Envoi de votre fichier…"
  unread: "Nouvelles réponses : {count}"
