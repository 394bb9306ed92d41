# Model-written. The keys are those of ../en/words.yaml.
# Accents are not heard, so "où", "sûr" and "né" are also "ou", "sur" and "ne". None of them acts alone.

lists:
  "yes":
    - 'on fait comme ça'
    - oui+|ouais|ouaip|oué|ok(?:ay|é)?|d'accord|d'acc|dac|entendu|bien sûr|bien entendu|tout à fait|exact(?:ement)?|absolument|certainement|effectivement|en effet|volontiers|avec plaisir|affirmatif
    - confirme[rz]?|valide[rz]?|approuve|accepte|allez[ -]y|vas[ -]y|allons[ -]y|on y va|c'est parti|go|faites[ -]le|fais[ -]le|envoyez|envoie
    - 'c''est (?:bien )?(?:ça|cela)|c''est (?:tout )?(?:bon|beau|juste)|c''est bien|tout est bon|très bien|correct|parfait(?:ement)?|super|génial|excellent|impeccable|nickel|top|ça marche|ça roule|ça joue|(?:ça|cela) (?:me|nous) (?:va|convient)|ça convient|👍'
  yes_filler:
    - "s'il (?:vous|te) plaît|svp|stp|merci(?: beaucoup| bien| infiniment)?|pour (?:moi|nous)|comme ça|a l'air|me semble|me paraît|vous pouvez|tu peux|on peut"
    - c'est|ça|cela|tout est|tout|je suis|je|j|on|nous|le|et|alors|donc|bon|bien|très|vraiment|voilà|maintenant
  takes_note: ["ok(?:ay|é)?|d'accord|d'acc|entendu|super|parfait|génial|compris|je vois|bon à savoir|ah|👍"]
  determiner: ["le|la|les|l|mon|ma|mes|notre|nos|une?"]
  definite: ["le|la|les|l|mon|ma|mes|notre|nos"]
  speaks:
    - parle[szr]?|parlons|comprends|comprenez|continue[szr]?|continuons|poursuivre|passe[szr]?|passons|répond(?:s|ez|re)|écri(?:s|vez|re)|discute[rz]?|discutons|échanger|bascule[rz]?|langue|en|au
  "no": ['non+|nan|nope|faux|négatif|(?:absolument|certainement|sûrement|surtout|vraiment) pas|pas (?:du tout|vraiment|tout à fait)|pantoute|jamais|aucune?|👎']

  polite: ["s'il (?:vous|te) plaît|svp|stp|merci(?: beaucoup| bien)?|ok(?:ay)?|oh|ah|bon|en fait|finalement"]
  cancel: ["(?:j'|on )?annule[rz]?(?: ça| cela)?|laisse[rz]? tomber|on laisse tomber|laisse[rz]? faire|oubliez?(?: ça| cela)?|stop|(?:j'|on )?arrête[rz]?|(?:j'|on )?abandonne[rz]?|quitter"]
  leaves: ["laisse[rz]? (?:tomber|faire|ça)|abandonne[rz]?|renonce[rz]?|tant pis|je passe|ailleurs|une autre fois|un autre jour|plus tard|à zéro|de zéro|(?:depuis le|du|au) début|recommenc\\w+"]
  restart: ["(?:tout |on |je )?recommence[rz]?(?: tout| à zéro| depuis le début)?|recommençons|(?:repartir|on repart|repartons) (?:de|à) zéro|réinitialise[rz]?"]
  undo: ["(?:revenir|reviens|revenez|revenons|retour|retourne[rz]?) en arrière|en arrière|défaire|étape précédente"]
  # "Une personne" alone answers "how many?".
  handoff: ["(?:(?:demander à )?parler (?:à|avec) )?(?:(?:un |une )?(?:vraie personne|(?:être )?humain|conseill(?:er|ère)|agent|opérat(?:eur|rice)))|(?:demander à )?parler (?:à|avec) (?:quelqu'un|une personne)"]
  no_preference:
    - "(?:pas de|aucune|sans) préférences?(?: particulière)?|peu (?:m'|nous )?importe|(?:ça|cela) (?:m'|nous )est égal|c'est égal|(?:pas d'|aucune |sans )importance|indifférent|je m'en fiche"
    - n'importe (?:quand|où|lequel|laquelle|lesquel(?:le)?s|quel(?:le)?s?)|comme (?:vous voulez|tu veux)|à vous de (?:voir|choisir)|je (?:vous|te) laisse (?:choisir|décider)|l'une? ou l'autre|tout me (?:va|convient)|les deux me vont
    - 'je (?:ne )?sais pas(?: encore| trop)?|j''sais pas|chais pas|jsp|aucune idée|je (?:ne )?(?:me|m''en) (?:souviens|rappelle) (?:pas|plus)|par défaut|^(?:passer|je passe|n''importe)(?=\W*$)'
  none_of_these: ["aucune? de ces (?:choix|options|propositions|réponses)|aucune? de (?:ceux|celles)[ -](?:ci|là)|aucune? des (?:deux|trois)|aucune?|ni l'une? ni l'autre|rien de tout (?:ça|cela)|autre chose"]
  ordinal_filler: ["option|choix|numéro|réponse|proposition|s'il (?:vous|te) plaît|svp|stp"]
  earliest: ["(?:le|au) plus tôt|dès que possible|au plus vite"]
  latest: ["le plus tard"]
  a_day: ["date|jour"]
  ends_a_name: []
  a_name: ["nom|numéro|adresse"]
  adds: ["r?ajoute[rsz]?"]
  switches: ["passe[rz]?|passons|change[rz]?|maintenant|tout de suite|la nouvelle"]
  opener: ["et|mais|alors|donc|aussi|au fait|sinon|d'ailleurs|oh|ah|attends|attendez|d'abord|juste|bonjour|dites|dis"]
  subject: ["je|j|tu|vous|nous|on|il|c'est|ça|cela|oui|ok|d'accord"]
  a_time: ["heure|horaire"]
  retracts: ["je (?:veux|voulais) dire|non,? attend(?:s|ez)|oups|pardon|désolée?|je me suis trompée?|c'est faux"]
  replaced_by: ["par|pour|en|à|au|contre"]
  excepts: ["n'importe \\w+(?: \\w+)?|tout|tous|toutes"]
  narrates: ["depuis|elle|étai(?:s|t|ent)|avai(?:s|t|ent)|(?:a|ai|ont) été|(?:a|ai) eu|est arrivée?|s'est passé|a commencé|est tombée?|cassée?"]
  numbered: ["facture|commande (?:numéro|n°|no)|(?:la|ma|notre|de) commande|numéro|n°|no\\.?|chambre|salle|réf|référence|identifiant|ticket|dossier|compte|vol"]
  calls_off:
    - '(?<!été )(?<!avez )annul(?:e[rsz]?|ons|ation)|cancell?e[rz]?|décommand\w+|résili\w+|supprime[rz]?|désist\w+|désinscri\w+|renonce[rz]?'
    - '(?:retire[rz]?|enlève|enleve[rz]) (?:ma|mon|notre|la|le|cette|ce) (?:réservation|commande|rendez[ -]vous|inscription)|plus besoin|(?:ne|n''en) (?:veux|voulons|veut) plus'
  please_dont: ['(?:failli|allais|sur le point d'')\s*annuler(?=.* mais )|(?:pas|sans|jamais|inutile) (?:\w+ ){0,3}annul\w+|annul\w+ (?:surtout |donc )?(?:pas|rien)']
  anew: ['(?:autre|deuxième|seconde?|nouve(?:au|l|lle)) (?:réservation|commande|rendez[ -]vous|rdv|demande)|(?:réservation|commande|rendez[ -]vous) (?:de plus|supplémentaire)|(?:réserver|commander|louer) (?:\w+ )?(?:une? autre|à nouveau|de nouveau|encore)']
  undoes: ["annule[rz]?|annulation|supprime[rz]?|résilie[rz]?|désinscrire|désabonner|décommander|reporte[rz]?|déplace[rz]?"]
  by_now: ["maintenant|finalement|désormais|en fin de compte|au final|tout compte fait"]
  more_before: ['r?ajoute[rz]?|encore|plus(?= \d| une? | deux | trois )']
  more_after: ['(?:\w+ )?(?:de plus|en plus|supplémentaires?)']
  fewer_before: ['(?<!au )(?<!du )moins']
  fewer_after: ['(?:\w+ )?(?:de moins|en moins)|(?:\w+ ){0,3}(?:ne (?:peut|peuvent) (?:pas|plus) venir|s''est désistée?|se sont désistée?s)']
  later_before: ['(?:repouss|report|retard|recul)\w+(?: \w+){0,3}? (?:de|d)|plus tard (?:de|d)']
  later_after: ["plus tard"]
  earlier_before: ['avanc\w+(?: \w+){0,3}? (?:de|d)|plus tôt (?:de|d)']
  earlier_after: ["plus tôt"]
  excess: ["trop(?: (?:peu|long|court|tôt|tard))?"]
  another: ["une? (?:autre|deuxième|seconde?)"]
  ones_own: ["mon|ma|mes|notre|nos"]
  wishes: ["j'(?:aime|adore)|je préfère|envie|(?:je|on) cherche|nous cherchons|ce serait|ce sera|me tente|me plairait"]
  invites: ["décri\\w+|description|expliqu\\w+|ne va pas|se passe|s'est(?:[ -]il)? passé|dites[ -](?:nous|moi)|pourquoi|autre chose|problème"]
  quantity: []
  everything: ["tous les deux|toutes les deux|les deux|tout|tous|toutes|la totalité"]

  instead: ["à la place(?! d[eu]? | des )|plutôt(?! que?\\b)|passe[rz]? à|passons à|oubliez? (?:ça|cela)|laissez? tomber|changé d'avis|tout compte fait|réflexion faite|remplace[rz]?"]
  correction: ['tout compte fait', "en fait|finalement|je (?:veux|voulais) dire|pardon|désolée?|non,? attend(?:s|ez)|attend(?:s|ez)|oups|plutôt|je me suis trompée?|disons|^non"]
  also: ["aussi|également|en plus|en outre|par ailleurs|après (?:ça|cela)|ensuite|et puis|au passage|tant qu'(?:à faire|on y est)|en même temps"]
  finish_first: ["plus tard|après|ensuite|fini(?:r|s|ssez|ssons)|termin(?:e[rz]?|ons)|les deux|d'abord"]
  joiner: ["et aussi|et ensuite|et puis|après (?:ça|cela)|ainsi que?|aussi|et|puis|ensuite"]
  request:
    - 'je tiens à'
    - je (?:voudrais|veux|souhaite(?:rais)?|désire|préfère|préférerais|dois)|j'(?:aimerais|ai besoin|aurais besoin)|nous (?:voudrions|voulons|aimerions|souhait(?:ons|erions)|avons besoin)|on (?:voudrait|veut|aimerait|souhaite(?:rait)?|a besoin)|il (?:me|nous) (?:faut|faudrait)
    - (?:pouvez|pourriez)[ -]vous|(?:peux|pourrais)[ -]tu|vous (?:pouvez|pourriez)|tu (?:peux|pourrais)|(?:puis|pourrais)[ -]je|je peux|(?:peut|pourrait)[ -]on|on peut|aidez?[ -]moi|merci de?|veuillez

  open_question:
    - 'qu''est[ -]ce (?:que?|qui)|qu''y a[ -]t[ -]il|c''est (?:quoi|qui|quand|combien)|(?:(?:à|de|pour|en|dans|avec|jusqu''à) )?(?:quel(?:le)?s?|quoi|combien)|lequel|laquelle|lesquel(?:le)?s|pourquoi|comment|qui'
    - 'quand(?! (?:je|j|il|elle|on|nous|ça|le|la|l|même|vous voulez|tu veux)\b)|où (?:est|sont|se|s|en est|trouver|\w+-(?:je|tu|il|elle|on|vous))|(?:que|qu) (?:faire|\w+-(?:t-)?(?:je|tu|il|elle|on|vous))'
    - (?:(?:pouvez|pourriez)[ -]vous|peux[ -]tu|vous pouvez|tu peux) (?:me dire|m'expliquer|m'indiquer|me parler)|(?:dites|dis|parlez|parle)[ -]moi|savez[ -]vous|sais[ -]tu|je me demande|(?:je voudrais|j'aimerais) savoir
  closed_question:
    - 'est[ -]ce(?: que?)?|y a[ -]t[ -]il|\w+-(?:t-)?(?:je|tu|il|elle|on|ils|elles)|(?:êtes|avez|faites|acceptez|proposez|livrez|prenez|vendez|ouvrez|fermez)[ -]vous'
    - '(?:vous|tu|c''est|il y a|y a|il faut|je dois|ça)(?=[^?]*\?)'
  proposal:
    - 'et si|pourquoi pas|que (?:diriez|dites)[ -]vous|(?:est[ -]ce|serait[ -](?:il|ce)|est[ -]il|c''est|ce serait) possible|ça (?:irait|ira|va|marche|joue)|(?:avez|auriez)[ -]vous|vous (?:avez|auriez)|tu as|as[ -]tu'
    - '(?:est[ -]ce que? )?(?:(?:pouvez|pourriez)[ -]vous|(?:peux|pourrais)[ -]tu|vous (?:pouvez|pourriez)|tu (?:peux|pourrais)|(?:puis|pourrais)[ -]je|je (?:peux|pourrais)|(?:peut|pourrait)[ -]on|on (?:peut|pourrait)|nous (?:pouvons|pourrions)|(?:pouvons|pourrions)[ -]nous)(?! (?:me |m |nous |vous )?(?:dire|expliquer|indiquer|parler d[eu]?s?|demander|savoir)\b)|est[ -]ce que (?:c''est|ce serait) possible|est[ -]ce que vous avez'
  question_inside: ['(?:combien|quoi|quand|comment|où|quel(?:le)?s? \w+)(?=\s*\?)']
  elides: ['^\W*(?:et|ou|pour|mais)']

  # A bare "non" corrects, as in "non vendredi", and a bare "plus" may ask for more.
  negator:
    - 'trop \w+ pour'
    - 'pas|jamais|sans|sauf|excepté|hormis|à part|à l''exception|au lieu|à la place(?= d[eu]? | des )|plutôt que?|autre que?|ni|aucune?|rien (?:de trop|d)|exclure|excluez|et non|non(?=-| fumeur)|plus besoin|impossible(?= (?:le|à|pour)\b)'
    - '(?:ne|n''en) (?:veux|veut|voulons|peux|peut|pouvons|souhaite|prends) plus'
  rules_out: ["(?:pas|sans|jamais|ni|aucune?)(?: (?:du tout|vraiment|très|trop|si|eu))?(?: (?:(?:de )?(?:signes?|traces?) )?(?:de|d|une?))?"]
  bare_negator: ["pas (?:de|d)|aucune?|sans|zéro"]
  remover: ["enlève[sz]?|enlever|retire[rsz]?|supprime[rsz]?|efface[rsz]?|ôte[rz]|(?<!ai )oublie[rz]?|laisse[rz]? tomber|annule[rsz]?"]
  negation_gap: ["une?|le|la|les|l|du|de|des|d|mon|ma|mes|ce|cet|cette|ça|à|au|aux|en|dans|pour|avec|si|très|trop|vraiment|encore|tout|besoin|envie|être|avoir|eu|venir|prendre|mettre|dit|dire|voulu|demandé|possible|libres?|disponibles?|dispos?|fan|intéressée?s?|par"]
  negated_after:
    - (?:ça |cela )?(?:ne |n')?(?:me |m'|nous )?(?:va|ira|convient|conviendra|marche|marchera|fonctionne|arrange|joue) pas|(?:ça |cela )?ne (?:me |m'|nous )?(?:va|convient|marche|arrange) plus
    - '(?:ce n''est|c''est|n''est|ce sera) (?:pas|plus) (?:possible|bon)|(?:c''est |est )?(?:impossible|exclu)|(?:c''est|est) trop (?:tôt|tard)|(?:(?:je|on|nous) (?:ne )?(?:peux|peut|pouvons|pourrai|pourra|sais) pas|pas possible|non)(?=\s*(?:[,.!;]|$))'
  removed_after: ["(?:n'est|ne sont) (?:pas|plus) nécessaires?|(?:est|sont) (?:inutiles?|de trop)|à (?:enlever|retirer|supprimer)"]
  opposite: ["in|im|dé|dés|non[ -]?|pas |sans "]
  idiom: ["pourquoi pas|pas (?:seulement|mal|grave)|non seulement|pas (?:sûre?(?=\\W*$)|certaine?)|(?:pas de|sans|aucun) (?:problèmes?|soucis?)|sans doute|n'est[ -]ce pas|n'hésitez? pas|combien de temps|bonne (?:journée|soirée|nuit)|bon(?:ne)? après[ -]midi|bon matin|en bref"]
  "and": ["et|ou|ni|&"]
  by: ["par"]
  "or": ["ou bien|ou"]
  concludes: ["donc|alors|du coup"]
  contrast: ["mais|cependant|pourtant|toutefois|par contre|en revanche|sauf que?|juste|parce que?|car"]
  replaces: ["seulement|uniquement|juste|à la place|plutôt|change[rsz]?|remplace[rsz]?|doit être|devrait être"]
  changes: ['mal (?:écrite?|orthographiée?)', "change[rsz]?|changeons|changement|échange[rz]?|remplace[rsz]?|modifi\\w+|déplac\\w+|décal\\w+|report(?:e[rsz]?|ons)|repouss\\w+|avance[rz]|reprogramm\\w+|corrig\\w+|rectifi\\w+|met(?:s|tre|tez) à jour|différente?|une? autre|faux|fausse|erronée?|incorrecte?|mauvaise?|trompée?"]
  is: ["est (?:maintenant|désormais|de)|s'appelle|s'écrit|doit être|devrait être|c'est|ce sera|sera|serait|est|sont|était|à|en|par|de(?= \\d)"]

  answer_yes: ['volontiers|avec plaisir|je veux bien', 'oui+|ouais|ouaip|oué|(?:mais |bien sûr que )?si(?=\s*(?:[,.!]|$))|si si|(?:exact|exactement|correct|vrai|absolument|certainement|effectivement|en effet|tout à fait|bien sûr|évidemment|carrément)(?=\W*$|,)|affirmatif|hélas oui|c''est (?:bien )?(?:ça|cela|vrai|exact|le cas)(?=\W*$|,)|👍']
  unsure:
    - (?:je |j'|on )?(?:ne |n'en |en )?(?:sais|sait) (?:pas|plus|rien)|chais pas|jsp|(?:aucune|pas la moindre) idée|(?:me|m'en) (?:souviens|rappelle) (?:pas|plus)|aucun souvenir|je l'ignore|qui sait|(?:ne )?saurais (?:pas )?dire|(?:difficile|dur) à dire
    - 'pas (?:très |trop |vraiment |tout à fait )?(?:sûre|sûr(?=\W*$|,| d[eu]?\b| que?\b)|certaine?)|j''ai oublié(?=\W*$)|pas (?:vérifié|regardé|essayé)|^\W*(?:peut[ -]être|possible|c''est possible|ça se peut|inconnu|sans objet|je passe|passer|suivante?|question suivante)\W*$'
  stops: ["stop|(?:on |j')?arrête[rz]?(?: ici| là)?|arrêtons(?: ici| là)?|terminer|(?:c'est |j'ai )?(?:fini|terminé)|ça suffit|c'est assez|c'est tout|rien d'autre"]
  result: ["résultats?|verdict|conclusion|diagnostic|questions|stop|arrête[rz]?"]
  reports: ["résolu|réglé|réparé|marche|fonctionne|aidé|toujours|encore|rien (?:n'a )?changé|pareil|sans succès"]
  another_time: ["(?:une? )?autre (?:moment|année|époque|date|période)|mauvaise (?:année|date|période)|pas (?:cette année(?:[ -]là)?|à ce moment(?:[ -]là)?|à cette (?:époque|date))|plus (?:tôt|tard)|(?:avant|après) (?:ça|cela)"]
  last_answer: ["je voulais dire|(?:ma |la )?(?:dernière (?:réponse|question)|(?:réponse|question) (?:précédente|d'avant))(?: était| est| devrait être)?"]
  revises: ['en fait|finalement|je (?:veux|voulais) dire|pardon|désolée?|oups|attend(?:s|ez)|correction|(?:fait une|mon) erreur|je me suis trompée?|(?:devrait|aurait dû) être|réflexion faite|tout compte fait|^\W*(?:change|corrige)[rz]?']
  reasks: ["change[rz]?|corrige[rz]?|modifie[rz]?|revoir|refaire|trompée?|erreur|revenir (?:à|sur)|repose[rz]?|redemande[rz]?|retire[rz]?|supprime[rz]?|oublie[rz]?|ignore[rz]?"]
  withdraws: ["retire[rz]?|enlèvez?|enlever|supprime[rz]?|efface[rz]?|(?<!ai )oublie[rz]?|ignore[rz]|laisse[rz]? (?:tomber|de côté)|ne (?:comptez?|tenez|tiens) pas(?: compte)?"]
  unhappened: ["(?:jamais|pas) (?:eu lieu|arrivé)"]
  limit_before: ["avant|après"]
  limit_after: []
  picks: ["celui|celle|chois(?:is|ir|issez)|prend(?:s|re)|prenons|ret(?:iens|enir|enons)|part(?:ons|ir) sur|essayons|adopte[rz]?"]
  dated_as: ["(?:c'était|était|étaient|a eu lieu|s'est passé|est arrivée?|c'est|remonte)(?: (?:en fait|plutôt|bien|en|le|vers|à))*"]
  incidental: ["mon|ma|mes|notre|nos|son|sa|ses|avec|pour|à cause d[eu]?|suite à|après|avant|pendant|lors d[eu]?|chez"]
  refuses_date: ["(?:pas|et non|au lieu de|plutôt que?)(?: en| le| vers)?"]
  about_when: ["arrivée?|passé|eu lieu|environ|à peu près|vers|autour|année|mois|époque|moment|crois|souviens|rappelle|de mémoire|pour l'instant|exactement|dans ces eaux[ -]là"]
  afterwards: ["puis|ensuite|plus tard|après|par la suite"]
  latest_event: ["derni(?:er|ère)|précédente?|événement|dit"]
  someone_else: ['(?<!avec )(?<!et )m(?:on|a|es) (?:mère|maman|père|papa|parents|fils|fille|frère|s(?:œ|oe)ur|grands?-\w+|amie?|femme|mari|conjointe?|compagn(?:on|e)|cop(?:ain|ine)|chum|blonde) (?:a|ont|avait|est|sont|était|s''est|se sont)']
  incidental_after: []
  unfulfilled: ['failli|presque(?! \d)|(?:j''|on )allai[st]|(?:je|on) (?:devai|voulai|comptai)[st]|sur le point de?|prévu de?']
  next_event: ["et puis|et|puis|ensuite|après (?:ça|cela)|aussi"]
  same_time: ["et|aussi"]
  none_of: ["aucune?|pas (?:du tout|de|d)|non|zéro|rien|absente?s?|ni|jamais"]
  once: ["une (?:seule )?fois"]
  auxiliary: []
  so_far: ["depuis|ai|avons|ont|eu"]
  mistaken: ['mal compté|trompée?', 'mal (?:écrite?|orthographiée?)', "faux|fausse|incorrecte?|erreur|trompée?|faute de frappe"]
  untried: ["pas (?:encore )?(?:regardé|vérifié|essayé|goûté|mesuré|chronométré|testé)"]
  twice: ["deux fois"]
  times: ["fois", "x"]
  every: ["chaque|tous les|toutes les"]
  every_other: ['une?(?= \w+ sur deux)']
  half_a: ["une? demie?-?"]
  a_few: ["quelques|plusieurs|une couple de?"]
  an: ["une?|chaque|par"]
  above: ["plus (?:de|d|que)|au[ -]dessus de?|au[ -]delà de?|supérieure? à|au moins|>"]
  below: ["moins (?:de|d|que)|(?:en|au)[ -]dessous de?|inférieure? à|même pas|presque|à peine|au plus|jusqu'à|<"]
  above_after: ['\+|(?:ou|et) plus|minimum']
  below_after: ["ou moins|maximum|max"]
  glue:
    - il y a|y a|a été|une?|le|la|les|l|du|de|des|d|au|aux|mon|ma|mes|notre|nos|votre|vos|sa|ses|leurs?|ce|cet|cette|ces|c|ça|cela|je|j|tu|il|elle|on|nous|vous|ils|elles|me|m|se|s|y|en|à|pour|par|ne|n
    - est|sont|suis|était|étaient|être|ai|as|avons|avez|ont|avait|avoir|eu|fait|font|peut|peux|semble(?:nt)?|paraît|devient|reste
    - très|vraiment|assez|trop|si|juste|aussi|encore|même|toujours|souvent|parfois|constamment|légèrement|un peu|beaucoup|plutôt|correctement|soudain|tout le temps|du tout
  perceives: ["entend(?:s|u|re)?|voi[str]|vu|remarquer?|constater?|sen[st]|senti|trouve|pense|signes?|vraie?|évidente?|visibles?|inhabituel(?:le)?|étrange|bizarre|autres?|drôle"]
  # One denial for each negation: "ne" counts only before "plus", which alone may mean "more".
  denial:
    - 'pas|non(?! plus)|jamais|aucune?|rien|sans|ni|impossible|incapable|refuse(?:nt)? de?|(?:cessé|arrêté) de?|pantoute'
    - '(?:ne|n)(?= (?:(?!pas |jamais |rien |aucune? )\w+ ){1,3}plus\b(?! (?:rien|jamais|aucune?)\b))|(?<=ça marche )plus(?=\W*$)|(?<=ça fonctionne )plus(?=\W*$)'
  no_denial: ["non[ -]stop|sans (?:arrêt|cesse|doute)|pas mal|n'arrête pas de?|n'est[ -]ce pas"]
  denied_after: ['[:?=-]\s*(?:non|aucune?|jamais|rien)(?=\W*$|,)|(?:est |sont |a |ont )?(?:absente?s?|disparu|manquante?s?|cessé)(?=\W*$)']
  new_statement: ["je|j|il|elle|on|nous|ils|elles|ça|cela|c'est|ce|le|la|les|l|mon|ma|mes|y a"]
  locates: ["à|au|aux|dans|sur|au niveau d[eu]?"]
  is_fine: ['(?:va|vont|marche(?:nt)?|fonctionne(?:nt)?) (?:très )?(?:bien|normalement)|(?:est|sont|semble) (?:ok|normale?|correcte?|en ordre)|(?:marche|fonctionne)(?:nt)?(?=\W*$)']
  unreal: ["censée?s?|devrai(?:t|ent)|pourrai(?:t|ent)|serait|(?<!même )(?:si|s'ils?)|au cas où|peur|crains|inqui(?:et|ète)|autrefois|sur le point|à peine|rarement|du mal à|de la misère à|seulement quand"]
  concedes: ["assez,? mais"]
  ceases: ["silencieu(?:x|se)|s'arrête|cesse|disparaît|normale?|bien|ok"]
  whenever: ["quand|lorsque?|dès que?|pendant que?|chaque fois que?"]
  whenever_after: []
  aspect: []
  presupposes: ["pourquoi|comment|quel(?:le)?s?|quoi"]
  conjunction: ["et|ou|quand|lorsque?|pendant que?|si|donc|depuis|après|avant|jusqu'à|à moins que?|avec|puis"]
  denied_too: ["ou|ni"]
  judges: ["problèmes?|soucis?|panne|cassée?s?|morte?s?|coupée?s?|hs|bien|ok|bon(?:ne)?|mauvaise?|normale?|concernant"]
  vague_answer: ['a?normale?|absente?|présente?|aucune?|autre|les deux|tout|tous|un peu|faible|bas(?:se)?|moyen(?:ne)?|haute?|élevée?|forte?|petite?|grande?|gros(?:se)?|courte?|long(?:ue)?|bon(?:ne)?|mauvaise?|lég(?:er|ère)|grave|bien|ok|allumée?|éteinte?|neu(?:f|ve)|vieux|vieille|gauche|droite?|toujours|jamais|parfois|souvent|oui|non|une?|pareil|différente?|inconnue?|\w|[\d.,]+']

  leads_to_a_question: ["^et|s'il vous plaît|puis[ -]je vous demander|(?:pouvez|pourriez)[ -]vous (?:me dire|m'indiquer)"]
  asks:
    - est[ -]ce|quel(?:le)?s?|lequel|laquelle|que|qu|quoi|quand|où|qui|comment|combien|est|sont|était|être|a|avez|ont|eu|pouvez|pourriez|peut|puis|dois|serait|t
    - je|me|m|vous|votre|vos|il|elle|ils|elles|y|cela|ça|déjà|plus|dire|souhaitez|voulez|aimeriez|préférez|convient|conviendrait|mieux|arrive|remarqué|voyez|entendez
  links: ["une?|le|la|les|l|ce|cet|cette|ces|de|d|du|des|à|au|aux|en|dans|sur|pour|avec|par|vers|pendant|ou"]
  connects: ["oui|non|cependant|toutefois|malheureusement|désolée?|aussi|sinon|en revanche|par exemple|en bref|en général"]
  new_clause: ["et|mais|donc|car|parce que?|puisque?|comme|tandis que?|alors que?|ce qui|maintenant que?"]
  particular: ["je|j|me|m|moi|mon|ma|mes|votre|vos|ton|ta|tes|tu|nous (?:avons|allons|venons)|vous(?! (?:ne )?(?:pouvez|devez|pourrez|devrez))|c'est|a été|ont été|maintenant|déjà|vient de?"]
  completed: ["(?:réserv|confirm|annul|enregistr|envoy|pay|rembours|valid|modifi|command|expédi|livr|termin|effectu|accept|supprim|cré|ajout|trait|not|régl|programm|planifi|débit)ée?s?|faite?s?|prise?s?|mise?s?|transmise?s?|reçue?s?|vendue?s?|inscrite?s?|prête?s?|avec succès"]
  supposes: ["si|s'ils?|une fois|quand|lorsque?|après|avant|jusqu'à|à moins que?|tant que?|à condition|dès que?"]

  filler:
    - s'il (?:vous|te) plaît|est[ -]ce|peut[ -]être|d'accord|en fait|quelque chose|un peu|(?:a|ai|ont|avons|avez) été|(?:ai|a|avons|aurais|aurait|aurions) (?:besoin|envie)|besoin
    - une?|le|la|les|du|de|des|au|aux|ce|cet|cette|ces|ceci|cela|ça|celui|celle|ceux|celles|ci|là|ici|mon|ma|mes|ton|ta|tes|son|sa|ses|notre|nos|votre|vos|leurs?
    - je|tu|il|elle|on|nous|vous|ils|elles|me|te|se|moi|toi|lui|eux|y|en|que|qui|quoi|dont|quel(?:le)?s?|comment|l|d|j|qu|n|c|s|m|t|jusqu
    - à|dans|sur|pour|par|avec|chez|vers|comme|environ|et|ou|mais|donc|alors|puis|si|car
    - suis|es|est|sommes|êtes|sont|étai(?:s|t|ent)|ser(?:ai|a|ons|ez|ont|ais|ait|ions|aient)|soit|être|ai|as|avons|avez|ont|avai(?:s|t|ent)|aur(?:ai|a|ons|ais|ait|ions|iez)|avoir|eu
    - peux|peut|pouvons|pouvez|peuvent|pourr(?:a|ais|ait|ions|iez)|dois|doit|devons|devez|devr(?:ais|ait|ions)|faut|faudrai?t?|vais|vas|va|allons|allez|vont|aller|ira|irait
    - veux|veut|voulons|voulez|voul(?:ais|ait|u)|voudr(?:ais|ait|ions)|veuillez|aime|aimer(?:ais|ait|ions)|souhait(?:e|ons|ez|erais|erait|erions)|désire|préf(?:ère|érons|érerais|érerait)|pense|crois|suppose|dire|dis|dit|dites|disons
    - fai(?:s|t|re|tes|sons)|prend(?:s|re|rai|rais|ra|rons)?|prenons|prenez|met(?:s|tre|tez|tons)?|change[rz]?|modifie[rz]?|r?ajoute[rz]?|chois(?:is|ir|issez|issons)|sélectionne[rz]?|utilise[rz]?|essa(?:ie|yer|yez|yons)|donne[rz]?|oublié|déplace[rz]?
    - svp|stp|merci|ok|okay|oui|ouais|non|ne|pas|bah|ben|eh|oh|ah|euh+|hum+|oups|pardon|désolée?|finalement|vraiment|juste|seulement|aussi|également|plutôt|probablement|attend(?:s|ez)|encore|maintenant|voilà
    - bon|bien|super|parfait|génial|mieux|convient|conviendrait|semble|très|tout|bonjour|bonsoir|salut|coucou|allô
  lead_in:
    - oui|ouais|non|ok|okay|d'accord|bien sûr|eh bien|bah|ben|oh|ah|euh+|hum+|alors|donc|et|mais|en fait|finalement|pardon|désolée?|s'il (?:vous|te) plaît|svp|peut[ -]être|juste|plutôt|bonjour|bonsoir|salut|merci
    - "je (?:pense|crois|suppose|dirais|veux dire|voulais dire)(?: que?)?|j'ai dit|c'est|c'était|ce (?:sera|serait)|(?:ça|il|elle) s'appelle|je m'appelle|moi c'est|il s'agit d[eu]?"
    - pourquoi pas|disons|mettons|mettez|mets|notez|partons sur|va pour|appelez[ -](?:moi|le|la)|utilisez|essayez
  short_lead_in:
    - je|j|on|nous|suis|sommes|est|(?:pouvez|pourriez)[ -]vous|peux[ -]tu|veux|veut|voulons|voudr(?:ais|ait|ions)|aimer(?:ais|ait|ions)|aime|souhait(?:e|ons)|préfère|(?:ai|a|avons) (?:besoin|envie)|cherch(?:e|ons)|trouve[rz]?(?:[ -]moi)?|bien
    - vais|va|allons|aller|prend(?:s|re)|manger|visiter|par[st]|partir|partons|habit(?:e|ons)|vis|située?|envoye[rz]|au nom de?|à|au|aux|en|dans|pour|de|d|du|des|depuis|vers|près|chez|sur|avec|sous|une?|quelque chose comme|(?:genre|type) de?|appelée?|nommée?
  tail:
    - "s'il (?:vous|te) plaît|svp|stp|merci(?: beaucoup| bien| d'avance)?|je (?:pense|crois|suppose)|si (?:possible|c'est possible|vous pouvez|tu peux)|peut[ -]être|plutôt|à la place|pour (?:moi|nous)|de préférence|alors|finalement|aujourd'hui|ce soir|et|ou|aussi|également"
    - "(?:ce |ça |c')?(?:serait|sera|est) (?:très |vraiment )?(?:bien|bon|parfait|super|idéal|ok)|(?:ça |cela )?(?:me |m'|nous )(?:va|irait|convient|conviendrait)(?: très bien| bien)?|ça (?:ira|marche)"
  short_tail: ["à|au|aux|en|dans|sur|pour|de|d|du|des|par|avec|vers|le|la|les|l|une?"]
  dubs: ["utilise[rz]?|met(?:s|tre|tez)|enregistre[rz]?|note[rz]|indique[rz]?|écri(?:s|re|vez)|inscri(?:s|re|vez)"]
  as_the: ["comme|en tant que?|en guise de?|pour (?:le|la|l|mon|ma)"]
  street: ["rue|avenue|av|boulevard|boul|bd|chemin|route|allée|impasse|place|quai|cours|square|chaussée|ruelle|passage|rang|montée|faubourg|esplanade|drève"]
  staff: ['personne|humaine?s?|agents?|conseill\w+|opérat\w+|quelqu un|qqn|qqun|responsable|employée?s?|gérante?|patronn?e?|direct\w+|interlocut\w+|équipe|service client\w*|accueil|vive voix|robot|bot|machine|rappele[rz]|rappelle']
  goes_back: ['reven\w+|reviens|revient|retour\w*|annule\w*|précédente?|derni[eè]re?|étape|défai\w+|recule\w*']
  measured_in: ['de|d|en']
  street_address: ['\d{1,4}(?: ?(?:bis|ter|[a-d]))?,? (?:rue|avenue|av\.?|boulevard|bd|place|chemin|allée|impasse|route|quai|square) (?:(?:de|du|des|la|le|l|d|saint|sainte)[ -]){0,3}(?:\d{1,2} [a-z]+(?: \d{4})?|[a-z-]+)']
  name_link: ["de|du|des|d|la|le|les|l|et|sur|sous|en|lès|aux?|van|von|der|den|ben|el|da|di"]
  generic: ["a|est|sont|avec|si|besoin|veut|inclut|valeur|nombre|numéro|texte|identifiant|id|de|d|du|des"]

ordinals: {premier: 1, première: 1, 1er: 1, 1re: 1, 1ère: 1, deuxième: 2, second: 2, seconde: 2, "2e": 2, 2ème: 2, 2nd: 2, troisième: 3, "3e": 3, 3ème: 3, quatrième: 4, "4e": 4, 4ème: 4, cinquième: 5, "5e": 5, 5ème: 5, sixième: 6, "6e": 6, 6ème: 6, dernier: -1, dernière: -1}

synonyms:
  - [grand, grande, gros, grosse]
  - [petit, petite]
  - [moyen, moyenne]
  - [urgent, urgente, en urgence, au plus vite, dès que possible, tout de suite]
  - [intérieur, à l'intérieur, dedans, en salle]
  - [extérieur, à l'extérieur, dehors, en plein air]
  - [à emporter, pour emporter, à l'emporter]
  - [aller-retour, aller et retour]
  - [débutant, débutante, novice]
  - [mensuel, mensuelle, chaque mois, tous les mois, une fois par mois]
  - [hebdomadaire, chaque semaine, toutes les semaines, une fois par semaine]
  - [annuel, annuelle, chaque année, tous les ans, une fois par an]
  - [e-mail, email, mail, courriel]
  - [téléphone portable, téléphone mobile, cellulaire, gsm, natel]
  - [espèces, en liquide, argent comptant, cash]
  - [week-end, weekend, fin de semaine]
  - [parking, stationnement]
  - [vélo, bicyclette]

kinds:
  people:
    named: personnes?|groupe|convives?|couverts?|invités?|passagers?|participants?|voyageurs?|places|billets?|effectif
    before: table (?:pour|de)|groupe de|chambre pour|nous (?:sommes|serons|serions)|on (?:est|sera|serait)|il y aura|pour
    after: personnes?|pers|convives?|couverts?|invitée?s?|adultes?|enfants?|passagers?|participants?|voyageurs?|places?|billets?|d'entre nous
  year:
    named: année|millésime
    before: en|de|pour|depuis
  age:
    named: âge
    before: âgée?s? de
    after: ans?
  amount:
    named: montant|prix|coût|budget|total|somme|frais|tarif|salaire|revenus?|acompte|caution
    before: paye[rz]?|paie|envoye[rz]|vire[rz]?|verse[rz]|dépenser|coûte|budget de|jusqu'à|moins de|maximum
  origin:
    named: origine|provenance|(?:lieu|ville|gare|aéroport|point|adresse) de départ|^départ$|début|prise en charge|expéditeur|date d'arrivée
    before: au départ de?|en partant de?|(?:pars|part|partons|partir) de?|à partir d[eu]?|depuis|de|du|entre
    frame: '(?:depuis|au depart de|(?:pars|partir|aller|trajet|vol|train|billet) de) (?P<value>[a-z][a-z .-]{1,30}?) (?:a|vers|pour)(?= )'
    proper: true
  destination:
    named: destination|destinataire|bénéficiaire|(?:lieu|ville|gare|aéroport|point|adresse) d'arrivée|^arrivée$|fin|retour
    before: "à destination de?|jusqu'(?:à|au)|à|au|vers|visiter|retour(?: le)?"
    frame: '(?:depuis|au depart de|(?:pars|partir|aller|trajet|vol|train|billet) de) (?:(?!je |on |et )[a-z.-]+ ){1,4}(?:a|vers|pour) (?P<value>[a-z][a-z .-]{1,30})'
    proper: true
  place:
    named: ville|commune|localité|lieu|endroit|zone|secteur|région|pays|quartier|arrondissement|canton|province
    before: à|en|au|aux|dans|près d[eu]?|autour d[eu]?|vers
    frame: '(?:pres de|autour de|habite a|habitons a|vis a) (?P<value>[a-z][a-z .-]{1,30})'
    proper: true
  venue:
    named: restaurant|hôtel|salle|établissement|boutique|magasin|agence|succursale|cinéma|théâtre|clinique|cabinet|lieu|adresse|entreprise|société
    before: chez|au|à|appelée?|nommée?
    proper: true
  person:
    named: "^(?:votre )?(?:nom|prénom)(?: (?:complet|de famille|et prénom|et nom|du (?:client|patient|contact)))?$|^(?:cliente?|patiente?)$"
    before: je m'appelle|mon (?:nom|prénom),? (?:est|c'est)|je suis|moi,? c'est|ici|au nom de?|sous le nom de?|appelez[ -]moi
    frame: '(?:je m appelle|mon nom (?:est|c est)|au nom de?) (?P<value>[a-z][a-z .-]{1,30})'
    proper: true
  title:
    named: titre|intitulé|nom
    also_called: titre
    before: appelée?|nommée?|intitulée?|qui s'appelle
  phone:
    named: 'téléphone|portable|mobile'
    also_called: 'tél|téléphone|portable|gsm|cell'
  address:
    named: adresse(?! (?:e-?mail|mail|courriel|électronique|web|ip|de courriel))|rue
  prose:
    named: description|détails?|panne|problème|raison|motif|notes?|remarques?|message|commentaires?|résumé|avis|question|symptômes?|réclamation|plainte|texte|demande|instructions?|consignes?|précisions?|pourquoi|objet|sujet
    prose: true

background:
  - quel temps fait-il aujourd'hui
  - raconte-moi une blague
  - qui a gagné le match hier soir
  - quelle est la capitale de la Mongolie
  - quel est le plus long fleuve du monde
  - écris-moi un poème sur l'automne
  - comment réussir une pâte à crêpes
  - mets un peu de musique
  - quel est le sens de la vie
  - traduisez cette phrase en italien
  - combien y a-t-il d'étoiles dans la galaxie
  - qui est le premier ministre
  - je veux apprendre à jouer du piano
  - tu peux m'aider à faire mes devoirs
  - j'ai besoin d'un nouveau manteau
  - conseillez-moi un bon roman
  - pourquoi la mer est-elle salée
  - comment enlever une tache de vin
  - quelle heure est-il
  - mon chat miaule toute la nuit
  - quand a eu lieu la Révolution
  - écris une fonction python qui trie une liste
  - je voudrais commander des sushis
  - éteignez la lumière s'il vous plaît
  - montre-moi les résultats du hockey
  - où trouver un bon dentiste
  - est-ce que vous êtes un robot
  - je m'ennuie un peu
  - combien pèse une baleine
  - pouvez-vous me réserver un vol
  - azer qsdf wxcv
  - bonjour à vous
  - merci beaucoup
  - oui ça me va
  - non ce n'est pas ça
