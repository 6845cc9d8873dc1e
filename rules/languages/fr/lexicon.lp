% Common nouns by lemma, for what sort of thing they mean. The lists are model-labelled.
% Your file can add to them: person_noun("luthier").

% Kin, age and sex.
person_noun("adolescent"; "adolescente"; "adulte"; "adversaire"; "allié"; "amant"; "amante"; "ami"; "amie"; "ancêtre";
    "aîné"; "aînée"; "aïeul"; "aïeule"; "beau-frère"; "beau-père"; "belle-mère"; "belle-sœur"; "bonhomme"; "bru";
    "bébé"; "cadet"; "cadette"; "camarade"; "collègue"; "compagne"; "compagnon"; "confrère"; "convive"; "copain";
    "copine"; "cousin"; "cousine"; "dame"; "demoiselle"; "enfant"; "ennemi"; "femme"; "fiancé"; "fiancée"; "fille";
    "fillette"; "fils"; "frère"; "gamin"; "gamine"; "gars"; "garçon"; "gendre"; "gens"; "gosse"; "grand-mère";
    "grand-père"; "homme"; "héritier"; "héros"; "héroïne"; "hôte"; "hôtesse"; "inconnu"; "inconnue"; "individu";
    "invité"; "jeune"; "m."; "madame"; "mademoiselle"; "maman"; "mari"; "marraine"; "me"; "messieurs"; "mlle"; "mm.";
    "mme"; "monsieur"; "mère"; "neveu"; "nièce"; "oncle"; "orphelin"; "orpheline"; "papa"; "parent"; "parrain";
    "partenaire"; "personnage"; "personne"; "petit-fils"; "petite-fille"; "père"; "rival"; "sieur"; "soeur"; "sœur";
    "tante"; "type"; "veuf"; "veuve"; "vieillard"; "vieille"; "vieux"; "voisin"; "voisine"; "épouse"; "époux";
    "étranger").

% Rank and office.
person_noun("abbé"; "adjoint"; "adjointe"; "agent"; "ambassadeur"; "amiral"; "ange"; "archevêque"; "avocat";
    "avocate"; "baron"; "baronne"; "candidat"; "candidate"; "capitaine"; "caporal"; "cardinal"; "chancelier"; "chef";
    "chevalier"; "colonel"; "commandant"; "commissaire"; "comte"; "comtesse"; "conseiller"; "conseillère"; "consul";
    "curé"; "diable"; "dieu"; "directeur"; "directrice"; "dirigeant"; "douanier"; "duc"; "duchesse"; "déesse";
    "délégué"; "député"; "députée"; "empereur"; "enquêteur"; "fonctionnaire"; "fondateur"; "garde"; "gardien";
    "gendarme"; "gouverneur"; "greffier"; "guerrier"; "général"; "huissier"; "imam"; "impératrice"; "inspecteur";
    "juge"; "leader"; "lieutenant"; "locataire"; "lord"; "magistrat"; "maire"; "major"; "marin"; "marquis";
    "marquise"; "maréchal"; "matelot"; "maître"; "maîtresse"; "membre"; "militaire"; "ministre"; "moine"; "notaire";
    "officier"; "pape"; "pasteur"; "patron"; "patronne"; "pilote"; "policier"; "pompier"; "porte-parole"; "prince";
    "princesse"; "procureur"; "propriétaire"; "prédécesseur"; "préfet"; "président"; "présidente"; "prêtre"; "rabbin";
    "reine"; "religieuse"; "représentant"; "responsable"; "roi"; "saint"; "sainte"; "sapeur-pompier"; "secrétaire";
    "seigneur"; "sergent"; "sire"; "soldat"; "sous-préfet"; "successeur"; "sultan"; "sénateur"; "trésorier";
    "vice-président"; "vicomte"; "élu"; "évêque").

% Work.
person_noun("acheteur"; "acteur"; "actrice"; "agriculteur"; "animateur"; "apprenti"; "arbitre"; "architecte";
    "artisan"; "artiste"; "athlète"; "aubergiste"; "auteur"; "banquier"; "berger"; "biologiste"; "boucher";
    "boulanger"; "bourgeois"; "bénévole"; "champion"; "chanteur"; "chanteuse"; "chasseur"; "chauffeur"; "chercheur";
    "chirurgien"; "client"; "cliente"; "cocher"; "commerçant"; "compositeur"; "comédien"; "concierge"; "conducteur";
    "consommateur"; "coureur"; "cuisinier"; "cuisinière"; "danseur"; "danseuse"; "docteur"; "domestique"; "dr";
    "employeur"; "employé"; "employée"; "enseignant"; "entraîneur"; "entrepreneur"; "esclave"; "expert"; "facteur";
    "fermier"; "fermière"; "gouvernante"; "guide"; "historien"; "infirmier"; "infirmière"; "ingénieur"; "instituteur";
    "institutrice"; "jardinier"; "joueur"; "joueuse"; "journaliste"; "lecteur"; "lectrice"; "lycéen"; "marchand";
    "mathématicien"; "maçon"; "mineur"; "musicien"; "médecin"; "nourrice"; "organisateur"; "ouvrier"; "ouvrière";
    "paysan"; "paysanne"; "peintre"; "pharmacien"; "philosophe"; "photographe"; "physicien"; "poète"; "professeur";
    "pêcheur"; "romancier"; "réalisateur"; "salarié"; "savant"; "scientifique"; "sculpteur"; "servante"; "serveur";
    "serviteur"; "spécialiste"; "technicien"; "travailleur"; "valet"; "vendeur"; "vendeuse"; "volontaire"; "écolier";
    "économiste"; "écrivain"; "éditeur"; "éleveur"; "élève"; "épicier"; "étudiant"; "étudiante").

% Others.
person_noun("accusé"; "adhérent"; "agresseur"; "assassin"; "automobiliste"; "blessé"; "chômeur"; "citoyen";
    "condamné"; "coupable"; "criminel"; "défunt"; "défunte"; "détenu"; "habitant"; "immigré"; "malade"; "manifestant";
    "mendiant"; "meurtrier"; "militant"; "opposant"; "participant"; "partisan"; "passager"; "passant"; "patient";
    "prisonnier"; "promeneur"; "prévenu"; "retraité"; "réfugié"; "sauvage"; "spectateur"; "suspect"; "touriste";
    "témoin"; "usager"; "utilisateur"; "vainqueur"; "victime"; "villageois"; "visiteur"; "voleur"; "voyageur";
    "électeur").

% Bodies of people.
group_noun("administration"; "agence"; "armée"; "assemblée"; "association"; "bande"; "banque"; "club"; "comité";
    "commission"; "communauté"; "commune"; "compagnie"; "conseil"; "couple"; "cour"; "direction"; "entreprise";
    "famille"; "firme"; "foule"; "fédération"; "gouvernement"; "groupe"; "institution"; "jury"; "majorité";
    "ministère"; "municipalité"; "nation"; "opposition"; "orchestre"; "organisation"; "parlement"; "parti"; "peuple";
    "police"; "population"; "public"; "régiment"; "société"; "syndicat"; "sénat"; "tribunal"; "troupe"; "union";
    "église"; "équipe"; "état").

animal_noun("aigle"; "animal"; "bête"; "bœuf"; "canard"; "cerf"; "chat"; "chatte"; "cheval"; "chien"; "chienne";
    "chèvre"; "cochon"; "coq"; "femelle"; "insecte"; "jument"; "lapin"; "lion"; "lièvre"; "loup"; "mammifère";
    "mouton"; "mulet"; "mâle"; "oiseau"; "ours"; "poisson"; "porc"; "poule"; "rat"; "renard"; "serpent"; "singe";
    "souris"; "taureau"; "tigre"; "vache"; "âne"; "éléphant").

time_noun("an"; "année"; "août"; "après-midi"; "automne"; "avril"; "date"; "dimanche"; "décembre"; "fois"; "février";
    "heure"; "hiver"; "instant"; "janvier"; "jeudi"; "jour"; "journée"; "juillet"; "juin"; "lendemain"; "lundi";
    "mai"; "mardi"; "mars"; "matin"; "matinée"; "mercredi"; "midi"; "minuit"; "minute"; "mois"; "moment"; "novembre";
    "nuit"; "octobre"; "printemps"; "période"; "saison"; "samedi"; "seconde"; "semaine"; "septembre"; "siècle";
    "soir"; "soirée"; "temps"; "veille"; "vendredi"; "week-end"; "époque"; "été").
