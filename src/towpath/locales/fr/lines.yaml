# Model-written. The keys are those of ../en/lines.yaml.
marks:
  harmless:
    - s'il (?:vous|te) plaît|au fait|pour (?:le moment|l'instant)|si possible|si (?:vous pouvez|tu peux)|un peu|en tout|au total|(?:à|de|dans|sur) (?:la|ma|notre|cette) (?:commande|liste|réservation)|(?:au|du|(?:à|de|dans) (?:mon|notre)|dans le) panier
    - '(?:environ|à peu près)(?= (?:\d|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|douze|quinze|vingt))'
    - c'est (?:beaucoup |un peu )?trop
    - "fameu(?:x|ses?)|délicieu(?:x|ses?)|habituel(?:le)?s?|standard|svp|stp|merci(?: beaucoup| bien)?|pcs?|pièces?|unités?|exemplaires?|qté|quantité|nombre|tailles?|x"
  unasked: ['(?:ne |n'')?(?:enlève|enlevez|retirez?|supprimez?|annulez?|r?ajoutez?|changez?|remplacez?|touchez?) (?:surtout )?pas|(?:ne pas|pas besoin de?|inutile de?|sans) (?:enlever|retirer|supprimer|annuler|r?ajouter|changer|remplacer|toucher)|la prochaine fois|une (?:autre|prochaine) fois|peut[ -]être plus tard']
  clears: ['(?:(?:vide|efface|enlève|retire|supprime)[rz]? (?:tout(?: ça| cela)?|(?:toute )?(?:la|ma) liste|(?:le|mon) panier)|tout (?:effacer|enlever|retirer|supprimer|vider)|oubliez? tout(?: ça| cela)?)(?! sauf| à part| le | la | l )']
  nothing_else: ["rien d'autre|(?:enlève|retire|supprime|annule|oublie)[rz]? (?:tout le reste|le reste|les autres)|pas le reste"]
  only: ["(?:(?:enlève|retire|supprime|annule)[rz]? )?(?:tout|rien) (?:sauf|à part|excepté)|rien que?|seulement|uniquement|juste|ne (?:veux|prends|gardez?|voudrais) que?"]
  mistaken: ["par (?:erreur|accident|mégarde)|trompée?|sans faire exprès|mauvaise?s?"]
  correction: ['non,? attend(?:s|ez)|attend(?:s|ez),? non|non,? pardon|non(?=\s*[,.!]| je | en fait| plutôt| mettez)|en fait|finalement|je (?:veux|voulais) dire|j''ai dit|pardon|désolée?|oups|attend(?:s|ez)|réflexion faite|tout compte fait|ou plutôt']
  instead_of: ['au lieu (?:de|du|des|d)|à la place (?:de|du|des|d)|plutôt que?|et (?:non|pas)(?! (?:de|d)\b)|(?<!veux )(?<!veut )(?<!voulons )(?<!prends )(?<!mettez )(?<!mets )(?<!faut )(?<!ai )pas(?! (?:de|d|besoin)\b)']
  instead: ["à la place|plutôt"]
  vague: ['autant de?|(?:le même nombre|la même quantité) de?|(?:\d+|deux|trois|quatre|cinq|six) \w+s de (?:\d+|deux|trois|quatre|cinq|six|dix|douze)(?! ?(?:k?g|[cm]?l|grammes?|kilos?|litres?)\b)|pour (?:chaque|chacune?)|par personne|quelques|plusieurs|plein de?|beaucoup de?|\d+ ?(?:ou|-) ?\d+|(?:une?|deux|trois|quatre|cinq|six) ou (?:deux|trois|quatre|cinq|six|sept)']
  twice: ["double[rz]|double(?= (?:le|la|les|ma|mon|mes|tout)\\b)|le double|deux fois plus"]
  removes:
    - (?:ne|n'en) (?:veux|veut|voulons|prends|faut|mettez|mets) (?:pas|plus)|ne (?:me|nous) faut (?:pas|plus)|(?:veux|veut|voulons|prends|faut|mettez|mets) pas|(?:n')?(?:ai|a|avons) (?:pas|plus) besoin|(?:pas|plus) besoin|(?:n')?ai pas (?:commandé|demandé)|pas (?:de|d)(?! problème| souci| urgence)|sans(?! problème| souci)
    - (?:enlève|retire|supprime|efface|annule|ôte|raye|barre)[rz]|enlève|retire|supprime|efface|annule|(?<!ai )oublie[rz]?|laisse[rz]? tomber
  removed: ['à (?:enlever|retirer|supprimer)|(?:n''est|ne sont) (?:pas|plus) nécessaires?|(?:est|sont) (?:inutiles?|de trop)']
  less: ['(?:de|en) moins|(?<!au )(?<!du )moins|(?:de|en) trop|(?:rédui(?:s|re|sez)|diminue[rz]?|baisse[rz]?)(?= [^,.]{1,40} de (?:\d|une?\b|deux|trois))']
  more: ['(?:de|en) plus|encore|(?<!d )(?<!les )autres?|supplémentaires?|davantage|deuxième|augmente[rz]?(?= [^,.]{1,40} de (?:\d|une?\b|deux|trois))']
  adds: ["r?ajout(?:e[rsz]?|ons)|aussi|également|inclu(?:re|ez)|(?:ai|avais) oublié|avec (?:ça|ceci|cela)"]
  keeps: ["gard(?:e[rz]?|ons)|conserve[rz]|laisse[rz]?(?! tomber| faire| de côté)|(?:c'est|est|sont) (?:bons?|bien|ok|parfaits?)|reste(?:nt)? (?:pareils?|comme ça)"]
  changes: ["chang(?:e[rz]?|eons)|remplace[rz]?|échange[rz]?|modifie[rz]?|corrige[rz]?|passe[rz]?|met(?:s|tez|tre)(?=[ -]en | plutôt| [^,.]{1,40} à (?:\\d|deux|trois|quatre|cinq|six))|augmente[rz]?|monte[rz]?|rédui(?:s|re|sez)|diminue[rz]?|baisse[rz]?|(?:doit|devrait) être"]
  becomes: ['->|à(?= (?:\d{1,3}|deux|trois|quatre|cinq|six|dix)\W*(?:$|[,;]| et | svp| s''il))']
  all: ["de chaque|de chacune?|chaque|chacune?|tous les deux|toutes les deux|tous|toutes|tout"]
  one_of: ["une?(?= (?:des|de (?:ces|mes|ceux|celles)|d'entre)\\b)"]
  first: ['premi(?:er|ère)(?= (?:article|ligne|produit)|\W*$)']
  last: ['derni(?:er|ère)(?= (?:article|ligne|produit)|\W*$)']
  owns: ["(?:ai|a|avons) déjà|déjà|(?:mon|ma|mes|notre|nos) propres?|(?:ai|avons|avais) (?:acheté|commandé|trouvé|essayé|eu)|avai[st]|la dernière fois"]
  pronoun: ["ça|cela|ceci|(?:celui|celle|ceux|celles)(?:[ -](?:ci|là))?|(?<=-)(?:le|la|les|en)(?! \\w{5,})"]
  definite: ["le|la|les|l|mon|ma|mes|notre|nos"]
  joins: ['et|plus|&|\+|puis|ainsi que?']
  pivot: ["par|contre|pour|en|à"]
  aside: ["dans|sur|chez|comme|depuis|parce que?|car|après|avant|près|sous|c'est|est|était|étaient"]
  wants: ["veux|veut|voulons|voudr(?:ais|ait|ions)|aimer(?:ais|ait|ions)|souhait(?:e|ons|erais)|besoin|faut|faudrait|prend(?:s|re|rai|rais|ra|rons)?|prenons|commande[rz]?|achète[rz]?|envoye[rz]|donne[rz]?|met(?:s|tez|tre)|avoir"]
by_how_many: '(?:augment|rédui|diminu|baiss)\w+ (?:[^,.]{1,40} )?de'
either: "ou(?: bien)?(?: (?:une?|le|la|les|l|du|des|de la|de l))?"
meant: "(?:veux|voulais) dire"
pair: "une paire(?: de| d)?"
plural: '\w{2,}(?:[^aiosu]s|aux)$'
counter: '(?:boîte|paquet|sachet|sac|bouteille|canette|pot|bocal|tube|carton|caisse|portion|part|lot|botte|barquette|pack)s?(?! d[eu]?\b)\b'
container: '(?:(?:boîte|paquet|sachet|sac|bouteille|canette|pot|tube|carton|caisse|portion|part|lot|botte|barquette|pack|tranche|verre|tasse|bidon|flacon)s?|boca(?:l|ux)|(?:roul|morc)eaux?)(?= (?:de|d)\b)'
no_noun: '\w{3,}ement|aujourd''hui|demain|prochaine?|chacune?|ici|assez|livrée?s?|envoyée?s?|coûte(?:nt)?'
shortens: "(?!)"
stands_for_a_name: "articles?|lignes?|produits?|trucs?|choses?"
asks: "(?:avez|vendez|faites|proposez)[ -]vous|vous (?:avez|vendez|faites|proposez)|as[ -]tu|tu as|y a[ -]t[ -]il|est[ -]ce qu'il y a|combien|(?:prix|tarif) (?:de|du|des|d)"
gives_up: "(?:non,? )?(?:laisse[rz]? (?:tomber|faire|de côté)|(?:oublie|enlève|retire|supprime|annule|ignore)[rz]?(?:[ -](?:ça|cela|le|la|les))?|tant pis|(?:c'est )?pas grave|aucune?(?: de ces choix| des deux)?|ni l'une? ni l'autre)"
a_count: "quantité|qté|nombre|combien"
no_count: '\b(?:âge|taille|pointure|année|prix|coût|jours?|nuits?|heures?|largeur|hauteur|étage|siège|chambre)\b'
