"""Words that are spelt like a name, where frequencies alone judge wrongly. The lists are model-chosen."""

# These owe their frequency to themselves.
_EVERYDAY = {
    "de": """
        advent algen april aroma atlas august bakterien bernstein brenner brut cent cola couch curry delta
        diesel ego fichte frost garde graffiti hauptmann internet islam jeans job jobs jude juden jura
        kalorien kies koordinaten lila links lotto lupe mafia mai mais major match mensa mine moll november
        orange psyche rauch rosa rose rosen salami schnabel september szenarien teddy ticket trip union
        villa wrack
    """,
    "es": """
        alba alfa atlas aurora bis cal canon coca col concordia consuelo cruz dan delta des don flora gen
        gris internet ira iris isla islam islas jersey julio luz mafia mar marcos mayo merced pan panza paz
        rey reyes rock romero ron sal sean socorro sol test torre torres van vega villa villas
    """,
    "fr": """
        atlas avis basque bible bio bond cancer communion concorde croix dix dos dot flore hall internet
        iris job justice liege lin lune mai mari mars menton mercure minuit moulin moulins orange orient
        panel passion providence prudence rabat renaissance rock sang sept soleil stop toc tri union vogue
        vol vols
    """,
    "it": """
        alfa ali arrogante aurora barre base bis blu colon concordia cosmo delta diesel est flora gallo gene
        gloria internet laggiù lana lance lima luna mal mar marcia medici mine monte norma otto pace paglia
        pena pepe poste principe pullman riga riviera rock rosa sega serra somme stella stop uccello verde
        verdi zappa
    """,
}
# These are words too, but so seldom that none may be sure.
_MOSTLY_NAMES = {
    "de": """
        adele albert andre andres auguste bayern brunhilde dumas engels gable ganges george georges holden
        holder holst horne kate king loren luke lynch malte michel mitteleuropa nasser parker potts roma
        romans salvatore sprite theodore wales watts wests
    """,
    "es": """
        adan agustin agustina alana alcatraz anatolia angeles angelina arcadia ares armando arrate augusta
        augusto baleares barbados barbara barbuda barron benjamin bernardo bolivar borden bosnia calderon
        california camilo canarias carmen carolina carter castro catalina cea cesar charles colin congo
        cordoba corea creta cristina daria dean debian degeneres descartes diana dina dora dumas duran
        eliseo encarta estes estonia evo fer filipinas florida gales galileo garcia gaza granada gua guzman
        harte helena helios henares hercules herrera japon jordan josefina juliana jupiter lazaro leda libia
        lidia lucia lucian lucio macias magdalena malta margo maria mariana marianas mariano marta mason
        mateo medicare mejia mendocino merlin michelin midas milan mir moises mullen napoleon navarra paris
        patricia paul pedro pepe peri pretoria rafa ramon rioja rita rolando roma roman romeo roo roque
        rosita rufo sabina sarria seneca simon siro susana tirana tito valencia veronica victor vivian
    """,
    "fr": """
        agrippa algonquin allie aquitaine asperger augustin augustine axa baptiste bayes benin benjamin
        berne bob bolivar boulez bourges brooks cabrera calais cannes caroline carter cartier castres
        celestin cesar chalons clarisse clement clements contreras cortes daphne degeneres delia denis devon
        dora drome elise etampes evita federer ferrer forez gable gates gaza germain germaine gilles
        guillaume helios honore inde indus jack jan julien jura lise lorraine luis lyra madeleine malta marc
        maria marne marquez martin milan moussa norma octavie orne pantin pascale peter philippines phoenix
        privas provins regis rennes rivas rivera robin rodez rosa rousseau sabine serge serra sevres sylvain
        thrace toscane tripoli valais valenciennes vannes zappa
    """,
    "it": """
        alessandrina alfieri alice andro angelica angola annette appio assisi asti avila barbara bari
        bellini berra bulgari canaletto capri carlotta carmine carole carpi cassie cline como corea cuba
        curie dante dina dover druso eolo ercole ernie fabrizio florida gaetano galileo galliani gianni
        giuliana giuliani gramsci gustavo india italo lecco levi libia lori mancini mao marco mariana
        mariano mattie maura mauro metallica monticello napoleone nardo nissa olivetti oropa pansa paolo
        pareto parnaso patrizia petronio rene rivoli robbie rocco rodi romeo rossetti rossini sabina sansone
        scarlatti seder sestri sgarbi simone sirte solone sparta stallone susa tarantino tessa traci
        valletta venturi visconti
    """,
}
EVERYDAY = {code: frozenset(words.split()) for code, words in _EVERYDAY.items()}
MOSTLY_NAMES = {code: frozenset(words.split()) for code, words in _MOSTLY_NAMES.items()}
