"""Everyday German nouns that neither the list of nouns nor their shape tells from names. Model-chosen."""

_NOUNS = """
    aas abendland abgleich abkunft ablass abo abraum abrieb abspann abstinenz abwasch abzweig accessoire
    account acryl adrenalin adverb affront agonie ahorn airbag algebra alkoven almosen alu amok amphitheater
    anbetracht angina anis anmarsch annalen anschub apartment appartement aquarien aquarium argon arnika
    aroma aromen arsen aspik avocado bachelor balz banjo bast batzen bauernhof bauland baustein bazillen
    bernstein besatz betreff billett bit biwak bizeps boa boni bowling brauer bravour brie brillanz
    bronchitis bräutigam bug bumerang bundesland bögen böller büfett café cent champion chancengleichheit
    chat check cholera cholesterin choral chrom colt couch courage crew dandy delirium demut depp dezibel
    dill dinkel display doku doppeldecker dosis dossier drift dukaten dur dynamit dünkel echolot efeu ego
    ehemann eigennutz eiland eklat elan elektrik embryonen epen epos evangelium fachmann farce fasching
    fenchel festland fiasko fieber fiskus flachland flachs flausen flitter flitterwochen flora fluor
    fossilien frack franc freak frettchen frevel fundus fusel föten fötus galopp garaus gasthof gebälk gecko
    gedeih gefährte geheiß geisha geleit gemurmel gentleman gepräge gerichtshof geschwätz gesinde getue
    getöse getümmel gewahrsam gewand gewühl gezeiten gezänk glamour glitzer grabstein gravur gully guru
    habitus hanf harn hasel hauptmann hegemonie heimatland heimatstadt heimkehr highlight hintern hirse
    homepage humus häme imperium indio inferno insulin jackett jaguar jeans jogging joystick kakadu kaliber
    kalkstein kaplan karies katamaran kautschuk kauz kaviar kerbel kerosin kiemen kies kiesel kitt klops
    knacks knoblauch koffein kognak kohlrabi kokon koks kollegium kolorit komik kommerz komplott konfetti
    konvoi korps kresse kuben kubus kuvert königreich kümmel landsmann latex latz leasing lebzeiten
    leinsamen leinöl lemma lepra lexika lire lithium logis lot lotos lotto läden mahagoni major malus malz
    mammut mangan manna maut medaillon meilenstein melancholie menthol methan metronom mikado mikro minarett
    mister mix mob mobiliar mokka moneten mopp mull mumm mumps murks mündel nachhinein nacken natrium natron
    neugierde neutrum nickel nieselregen nikotin nimbus nougat obacht obolus oheim ohm omen palaver pardon
    patsche pendant pensum pergola pfingsten pflock pfuhl pharao pin pizzeria plasma platin plot pocken
    pommes pomp ponton prismen promi proviant puls punsch purpur radau radium radon rahm ratsche razzia
    regatta regenwald regress reibach reisig relais resümee rheuma riesling ringel risiken riten rondo
    rosmarin rugby räson röteln safran salami salbei salden samurai sanatorium sandstein sarkasmus satan
    satin schabernack schah schauder schlachtfeld schlund schmach schmalz schmand schmatz schmaus schmu
    schneemann schorf schurz schwank schwarm schwatz schwund seemann serum shampoo sheriff shop shorts sinus
    siphon sirup skateboard slum sodbrennen soja sole soli sozius spezies spielfeld spionage spiritus spital
    spleen splitt sporn spot spott spreu spuk spätzle stausee stiefbruder stiefmutter stiefschwester
    stiefsohn stieftochter stiefvater stola strauch strunk stuss stör sushi taft taiga tampon tand tattoo
    teint ticket titan tofu torf tortilla trab tran transit tratsch tropen truthahn tsunami tundra tunika
    typhus tüll uhrzeigersinn ulk umluft umtrunk unikum unkosten unvernunft unzeit urgroßmutter usus vagina
    vanille vaterland viper visa vokabular vormund wahn wams wanst wendel werber wiederkehr wiesel wrack
    wucher wust yen zeitraffer zeitvertreib zensus zickzack zuhause zuname zutritt zutun zwickel zwieback
    zwiespalt zwietracht äquator
"""
OTHER_NOUNS = frozenset(_NOUNS.split())
