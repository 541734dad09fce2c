"""Words that are spelt like a name, where frequencies alone judge wrongly. The lists are model-chosen."""

# These owe their frequency to themselves.
_EVERYDAY = {
    "de": """
        april august bakterien cola diesel internet islam job jobs jude juden lila links mafia mai mais
        match mine november orange rauch rosa rose rosen september trip union villa
    """,
    "es": """
        alba atlas cal col cruz dan des don gen gris internet ira iris isla islam islas jersey julio luz
        mafia mar marcos mayo pan paz rey reyes rock romero ron sal sean socorro sol test torre torres van
        villa villas
    """,
    "fr": """
        atlas avis basque bible bond cancer croix dix dos hall internet iris job justice liege lin lune mai
        mari mars minuit moulin moulins orange orient passion prudence renaissance rock sang sept soleil
        stop union vol vols
    """,
    "it": """
        ali arrogante aurora base blu est gallo gene gloria internet lana lima luna mal marcia medici monte
        norma otto pace pena pepe poste principe riga rock rosa sega serra somme stella stop uccello verde
        verdi
    """,
}
# These are words too, but so seldom that none may be sure.
_MOSTLY_NAMES = {
    "de": """
        adele albert andre andres auguste bayern engels george georges kate king luke malte michel
        mitteleuropa nasser parker roma romans salvatore wales
    """,
    "es": """
        agustin agustina angeles angelina armando augusto baleares barbados barbara benjamin bernardo
        bolivar bosnia calderon california camilo canarias carmen carolina carter castro catalina cesar
        charles colin congo cordoba corea cristina daria dean debian descartes diana dora duran estonia evo
        filipinas florida gales galileo garcia gaza granada helena henares herrera japon jordan josefina
        juliana libia lidia lucio magdalena malta maria mariana mariano marta mason mateo milan navarra
        paris patricia paul pedro pepe rafa ramon rioja rita rolando roma roman romeo roque rosita sabina
        simon susana tito valencia veronica victor vivian
    """,
    "fr": """
        aquitaine augustin axa baptiste benjamin berne bob bourges brooks calais cannes caroline carter
        cartier castres cesar clement denis dora drome elise federer ferrer gates gaza germain germaine
        gilles guillaume honore inde jack jan julien jura lise lorraine luis lyra madeleine marc maria marne
        martin milan moussa orne pantin pascale peter philippines phoenix regis rennes robin rodez rosa
        rousseau sabine serge sevres sylvain toscane tripoli valais valenciennes vannes
    """,
    "it": """
        alfieri alice angelica angola assisi asti barbara bari bellini capri carlotta carmine como corea
        cuba dante dina ercole fabrizio florida gaetano galileo gianni giuliana giuliani gramsci gustavo
        india italo lecco levi libia lori mancini mao marco mariana mariano maura mauro metallica napoleone
        olivetti paolo patrizia rene rivoli robbie rocco rodi romeo rossetti rossini sabina sansone sgarbi
        simone sparta stallone tarantino venturi visconti
    """,
}
EVERYDAY = {code: frozenset(words.split()) for code, words in _EVERYDAY.items()}
MOSTLY_NAMES = {code: frozenset(words.split()) for code, words in _MOSTLY_NAMES.items()}
