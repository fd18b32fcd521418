<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated. -->
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name>Window</name>
    <message>
      <source>"brown cow"</source>
      <translation>"mucca marrone"</translation>
    </message>
    <message>
      <source>"brown cow"~5</source>
      <translation>"mucca marrone"~5</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;File</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Aiuto</translation>
    </message>
    <message>
      <source>&amp;Search</source>
      <translation>&amp;Cerca</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Visualizza</translation>
    </message>
    <message>
      <source>(cow OR horse) AND farm</source>
      <translation>(mucca OR cavallo) AND fattoria</translation>
    </message>
    <message>
      <source>(no subject)</source>
      <translation>(senza oggetto)</translation>
    </message>
    <message>
      <source>+cow -horse</source>
      <translation>+mucca -cavallo</translation>
    </message>
    <message numerus="yes">
      <source>+{n} copies</source>
      <translation>
        <numerusform>+{n} copia</numerusform>
        <numerusform>+{n} copie</numerusform>
      </translation>
    </message>
    <message>
      <source>3,450.70</source>
      <translation>3.450,70</translation>
    </message>
    <message>
      <source>A bracket was not closed, so it runs to the end.</source>
      <translation>Una parentesi non è stata chiusa, quindi vale fino alla fine.</translation>
    </message>
    <message>
      <source>A date, however it is written</source>
      <translation>Una data, comunque sia scritta</translation>
    </message>
    <message>
      <source>A folder has no text of its own.</source>
      <translation>Una cartella non ha un testo proprio.</translation>
    </message>
    <message>
      <source>A kind of file; ext:docx for one ending</source>
      <translation>Un tipo di file; ext:docx per un’estensione</translation>
    </message>
    <message>
      <source>A part is missing: {problem}</source>
      <translation>Manca una parte: {problem}</translation>
    </message>
    <message>
      <source>A piece of a name, as in myQuarterlyReport.docx, or of a folder’s</source>
      <translation>Un pezzo del nome di un file, come in RapportoTrimestrale.docx, o di una cartella</translation>
    </message>
    <message>
      <source>A private key in it is left out.</source>
      <translation>Una chiave privata al suo interno è stata omessa.</translation>
    </message>
    <message>
      <source>A quote was not closed, so the phrase runs to the end.</source>
      <translation>Le virgolette non sono state chiuse, quindi la frase arriva fino alla fine.</translation>
    </message>
    <message>
      <source>A rule needs a pattern or a path.</source>
      <translation>Una regola richiede un modello o un percorso.</translation>
    </message>
    <message>
      <source>A wallet's seed phrase in it is left out.</source>
      <translation>La frase di recupero di un portafoglio al suo interno è stata omessa.</translation>
    </message>
    <message>
      <source>A word in the file’s name; also title: and author:</source>
      <translation>Una parola nel nome del file; anche title: e author:</translation>
    </message>
    <message>
      <source>A word in the subject</source>
      <translation>Una parola nell’oggetto</translation>
    </message>
    <message>
      <source>About Desktop Search</source>
      <translation>Informazioni su Desktop Search</translation>
    </message>
    <message>
      <source>Accept the suggested ending</source>
      <translation>Accetta il completamento suggerito</translation>
    </message>
    <message>
      <source>Add a folder with documents, or put some in the ones you have.</source>
      <translation>Aggiungi una cartella con dei documenti, o mettine qualcuno in quelle che hai.</translation>
    </message>
    <message>
      <source>Add folder…</source>
      <translation>Aggiungi cartella…</translation>
    </message>
    <message>
      <source>Add its folder</source>
      <translation>Aggiungi la sua cartella</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>Aggiungi…</translation>
    </message>
    <message>
      <source>All groups</source>
      <translation>Tutti i gruppi</translation>
    </message>
    <message>
      <source>All words first, then some</source>
      <translation>Prima tutte le parole, poi alcune</translation>
    </message>
    <message>
      <source>All words only</source>
      <translation>Solo tutte le parole</translation>
    </message>
    <message>
      <source>Also today, month, year, 2024 or &gt;=2024-03-05</source>
      <translation>Anche today, month, year, 2024 o &gt;=2024-03-05</translation>
    </message>
    <message>
      <source>An access key or token in it is left out.</source>
      <translation>Una chiave o un token di accesso al suo interno è stato omesso.</translation>
    </message>
    <message>
      <source>An amount, however it is written</source>
      <translation>Un importo, comunque sia scritto</translation>
    </message>
    <message>
      <source>Another Desktop Search program holds the index and does not answer. End it and retry.</source>
      <translation>Un altro programma Desktop Search occupa l’indice e non risponde. Chiudilo e riprova.</translation>
    </message>
    <message>
      <source>Another process keeps the index up to date</source>
      <translation>Un altro processo tiene aggiornato l’indice</translation>
    </message>
    <message>
      <source>Any number in this range</source>
      <translation>Qualsiasi numero in questo intervallo</translation>
    </message>
    <message>
      <source>Any word spelled nearly like this</source>
      <translation>Ogni parola scritta quasi così</translation>
    </message>
    <message>
      <source>Any word that starts like this</source>
      <translation>Ogni parola che inizia così</translation>
    </message>
    <message>
      <source>Any word, by score</source>
      <translation>Qualsiasi parola, per punteggio</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>Aspetto</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Applica</translation>
    </message>
    <message>
      <source>Applying the rules…</source>
      <translation>Applicazione delle regole…</translation>
    </message>
    <message>
      <source>Archives</source>
      <translation>Archivi</translation>
    </message>
    <message>
      <source>Attachments</source>
      <translation>Allegati</translation>
    </message>
    <message>
      <source>Audio</source>
      <translation>Audio</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatico</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Indietro</translation>
    </message>
    <message>
      <source>Best first</source>
      <translation>Pertinenza</translation>
    </message>
    <message>
      <source>Books</source>
      <translation>Libri</translation>
    </message>
    <message>
      <source>Bug report</source>
      <translation>Rapporto sugli errori</translation>
    </message>
    <message>
      <source>Built with Qt for Python, under the LGPL. The Italian and Spanish texts are machine-translated.</source>
      <translation>Realizzato con Qt for Python, sotto licenza LGPL. I testi in italiano e spagnolo sono tradotti automaticamente.</translation>
    </message>
    <message>
      <source>By name</source>
      <translation>Per nome</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Annullato</translation>
    </message>
    <message>
      <source>Cannot export to {path}: {cause}.</source>
      <translation>Impossibile esportare in {path}: {cause}.</translation>
    </message>
    <message>
      <source>Cannot make the index folder {path}: {reason}</source>
      <translation>Impossibile creare la cartella dell’indice {path}: {reason}</translation>
    </message>
    <message>
      <source>Cannot start {program}: {reason}</source>
      <translation>Impossibile avviare {program}: {reason}</translation>
    </message>
    <message>
      <source>Chebyshev</source>
      <translation>Chebyshev</translation>
    </message>
    <message>
      <source>Check a file…</source>
      <translation>Controlla un file…</translation>
    </message>
    <message>
      <source>Choose a file to learn whether it is indexed</source>
      <translation>Scegli un file per sapere se è indicizzato</translation>
    </message>
    <message>
      <source>Choose a folder to search</source>
      <translation>Scegli una cartella in cui cercare</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Scegli una cartella…</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Cancella</translation>
    </message>
    <message>
      <source>Clear filters</source>
      <translation>Togli i filtri</translation>
    </message>
    <message>
      <source>Clear recent searches</source>
      <translation>Cancella le ricerche recenti</translation>
    </message>
    <message>
      <source>Clear the search to see the topics of all your files.</source>
      <translation>Cancella la ricerca per vedere gli argomenti di tutti i tuoi file.</translation>
    </message>
    <message>
      <source>Click one to open it or search in it.</source>
      <translation>Fai clic su una per aprirla o cercarvi.</translation>
    </message>
    <message>
      <source>Click to remove this filter</source>
      <translation>Fai clic per togliere questo filtro</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Chiudi</translation>
    </message>
    <message>
      <source>Close window</source>
      <translation>Chiudi la finestra</translation>
    </message>
    <message>
      <source>Compare two results</source>
      <translation>Confronta due risultati</translation>
    </message>
    <message>
      <source>Comparing files…</source>
      <translation>Confronto dei file…</translation>
    </message>
    <message>
      <source>Complete the word</source>
      <translation>Completa la parola</translation>
    </message>
    <message>
      <source>Conversation</source>
      <translation>Conversazione</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiato</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copia</translation>
    </message>
    <message>
      <source>Copy path</source>
      <translation>Copia il percorso</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>Coseno</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Scuro</translation>
    </message>
    <message>
      <source>Desktop Search failed while reading it ({error}). The file is not at fault, and is tried again.</source>
      <translation>Desktop Search ha avuto un errore durante la lettura ({error}). Non dipende dal file, che verrà riletto.</translation>
    </message>
    <message>
      <source>Desktop Search met an error of its own ({error}).</source>
      <translation>Desktop Search ha avuto un errore interno ({error}).</translation>
    </message>
    <message>
      <source>Desktop Search met an error of its own ({error}). 'desktop-search report' has the details.</source>
      <translation>Desktop Search ha avuto un errore interno ({error}). I dettagli sono in 'desktop-search report'.</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Dettagli</translation>
    </message>
    <message>
      <source>Did you mean:</source>
      <translation>Forse cercavi:</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Chiudi</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>Distanza</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>Documenti</translation>
    </message>
    <message>
      <source>Drop a folder here</source>
      <translation>Trascina qui una cartella</translation>
    </message>
    <message>
      <source>Drop a folder to search it,
or a file to find others like it</source>
      <translation>Rilascia una cartella per cercarvi,
o un file per trovarne di simili</translation>
    </message>
    <message>
      <source>Duplicates</source>
      <translation>Duplicati</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>Precedente</translation>
    </message>
    <message>
      <source>Either of two words, with a third</source>
      <translation>Una di due parole, con una terza</translation>
    </message>
    <message>
      <source>Enlarged</source>
      <translation>Ingrandita</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Cancella</translation>
    </message>
    <message>
      <source>Erase all traces of deleted files?</source>
      <translation>Cancellare ogni traccia dei file eliminati?</translation>
    </message>
    <message>
      <source>Erase all traces…</source>
      <translation>Cancella ogni traccia…</translation>
    </message>
    <message>
      <source>Erasing cannot finish while another program is reading the index.</source>
      <translation>La cancellazione non può terminare finché un altro programma legge l’indice.</translation>
    </message>
    <message>
      <source>Erasing from the index…</source>
      <translation>Cancellazione dall’indice…</translation>
    </message>
    <message>
      <source>Erasing {name} from the index…</source>
      <translation>Cancellazione di {name} dall’indice…</translation>
    </message>
    <message>
      <source>Euclidean</source>
      <translation>Euclidea</translation>
    </message>
    <message>
      <source>Exact word forms</source>
      <translation>Forme esatte delle parole</translation>
    </message>
    <message>
      <source>Exclude the folder “{name}”</source>
      <translation>Escludi la cartella “{name}”</translation>
    </message>
    <message>
      <source>Exclude “{name}”</source>
      <translation>Escludi “{name}”</translation>
    </message>
    <message>
      <source>Exclusions</source>
      <translation>Esclusioni</translation>
    </message>
    <message>
      <source>Exclusions for all…</source>
      <translation>Esclusioni per tutte…</translation>
    </message>
    <message>
      <source>Exclusions…</source>
      <translation>Esclusioni…</translation>
    </message>
    <message>
      <source>Export results</source>
      <translation>Esporta i risultati</translation>
    </message>
    <message>
      <source>Export results…</source>
      <translation>Esporta i risultati…</translation>
    </message>
    <message>
      <source>Export the tf-idf matrix</source>
      <translation>Esporta la matrice tf-idf</translation>
    </message>
    <message>
      <source>Exported to {name}</source>
      <translation>Esportato in {name}</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Esportazione…</translation>
    </message>
    <message>
      <source>F&amp;olders</source>
      <translation>Ca&amp;rtelle</translation>
    </message>
    <message>
      <source>File name too long</source>
      <translation>Nome del file troppo lungo</translation>
    </message>
    <message>
      <source>Files that Git ignores were erased from the index.</source>
      <translation>I file che Git ignora sono stati cancellati dall’indice.</translation>
    </message>
    <message>
      <source>Files that have every word are listed first.</source>
      <translation>I file che hanno tutte le parole vengono prima.</translation>
    </message>
    <message>
      <source>Files that would be hidden</source>
      <translation>File che verrebbero nascosti</translation>
    </message>
    <message>
      <source>Files with every word first, then those with some</source>
      <translation>Prima i file con tutte le parole, poi quelli con alcune</translation>
    </message>
    <message>
      <source>Filters</source>
      <translation>Filtri</translation>
    </message>
    <message>
      <source>Filters are given as a list of Filter(field, text), not as {value}.</source>
      <translation>I filtri si indicano come lista di Filter(field, text), non come {value}.</translation>
    </message>
    <message>
      <source>Fold copies into one row</source>
      <translation>Raggruppa le copie in una riga</translation>
    </message>
    <message>
      <source>Folders</source>
      <translation>Cartelle</translation>
    </message>
    <message>
      <source>Folders and filters</source>
      <translation>Cartelle e filtri</translation>
    </message>
    <message>
      <source>Folders instead of files</source>
      <translation>Cartelle invece di file</translation>
    </message>
    <message>
      <source>Forms: {forms}</source>
      <translation>Forme: {forms}</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>Formula</translation>
    </message>
    <message>
      <source>Found {ways}.</source>
      <translation>Trovato {ways}.</translation>
    </message>
    <message>
      <source>Frequent here and rare elsewhere. Double-click a word to search for it.</source>
      <translation>Frequenti qui e rare altrove. Fai doppio clic su una parola per cercarla.</translation>
    </message>
    <message>
      <source>From {sender}</source>
      <translation>Da {sender}</translation>
    </message>
    <message>
      <source>Go back to the search field, then clear it</source>
      <translation>Torna al campo di ricerca, poi lo svuota</translation>
    </message>
    <message>
      <source>Go into the list</source>
      <translation>Entra nell’elenco</translation>
    </message>
    <message>
      <source>Go to the search field</source>
      <translation>Vai al campo di ricerca</translation>
    </message>
    <message>
      <source>Grouping files by topic…</source>
      <translation>Raggruppamento dei file per argomento…</translation>
    </message>
    <message>
      <source>Hidden files, caches and private keys are left out already.</source>
      <translation>File nascosti, cache e chiavi private sono già esclusi.</translation>
    </message>
    <message>
      <source>Identical</source>
      <translation>Identici</translation>
    </message>
    <message>
      <source>Ignored a * in {text}: it goes inside one word, or at the end.</source>
      <translation>Ignorato un * in {text}: va dentro una sola parola, oppure alla fine.</translation>
    </message>
    <message>
      <source>Ignored a closing bracket that has no partner.</source>
      <translation>Ignorata una parentesi chiusa che non era stata aperta.</translation>
    </message>
    <message>
      <source>Ignored all after the first {limit} characters.</source>
      <translation>Ignorato tutto ciò che segue i primi {limit} caratteri.</translation>
    </message>
    <message>
      <source>Ignored brackets and NOT: there are more than {limit}.</source>
      <translation>Ignorati parentesi e NOT: sono più di {limit}.</translation>
    </message>
    <message>
      <source>Ignored the * in {text}: a phrase takes whole words.</source>
      <translation>Ignorato il segno * in {text}: una frase vuole parole intere.</translation>
    </message>
    <message>
      <source>Ignored the brackets in a question: their words are not required.</source>
      <translation>Ignorate le parentesi in una domanda: le loro parole non sono obbligatorie.</translation>
    </message>
    <message>
      <source>Ignored the ~ in {text}: it goes after a single word.</source>
      <translation>Ignorato il segno ~ in {text}: va dopo una sola parola.</translation>
    </message>
    <message>
      <source>Ignored {operator}: nothing stands beside it.</source>
      <translation>Ignorato {operator}: non ha nulla accanto.</translation>
    </message>
    <message>
      <source>Ignored {text} and all words after it: the query asks for too much at once.</source>
      <translation>Ignorati {text} e tutte le parole successive: la ricerca chiede troppo in una volta.</translation>
    </message>
    <message>
      <source>Ignored {text}: it holds no word.</source>
      <translation>Ignorato {text}: non contiene parole.</translation>
    </message>
    <message>
      <source>Ignored {text}: {reason}.</source>
      <translation>Ignorato {text}: {reason}.</translation>
    </message>
    <message>
      <source>In {member}: {reason}</source>
      <translation>In {member}: {reason}</translation>
    </message>
    <message>
      <source>Include the names of folders and unreadable files</source>
      <translation>Includi i nomi delle cartelle e dei file illeggibili</translation>
    </message>
    <message>
      <source>Indexing</source>
      <translation>Indicizzazione</translation>
    </message>
    <message>
      <source>Indexing has stopped and will be tried again</source>
      <translation>L’indicizzazione si è fermata e verrà ritentata</translation>
    </message>
    <message>
      <source>Indexing is paused</source>
      <translation>Indicizzazione in pausa</translation>
    </message>
    <message>
      <source>Indexing is paused.</source>
      <translation>L’indicizzazione è in pausa.</translation>
    </message>
    <message>
      <source>Indexing is under way. New results will appear by themselves.</source>
      <translation>L’indicizzazione è in corso. I nuovi risultati compariranno da soli.</translation>
    </message>
    <message>
      <source>Indexing: {done} of {total}</source>
      <translation>Indicizzazione: {done} di {total}</translation>
    </message>
    <message>
      <source>Input/output error</source>
      <translation>Errore di input/output</translation>
    </message>
    <message>
      <source>Inside a folder with this name or path</source>
      <translation>Dentro una cartella con questo nome o percorso</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>È una cartella</translation>
    </message>
    <message>
      <source>Is it indexed?</source>
      <translation>È indicizzato?</translation>
    </message>
    <message>
      <source>It cannot be examined: {cause}.</source>
      <translation>Impossibile esaminarlo: {cause}.</translation>
    </message>
    <message>
      <source>It cannot be opened: {cause}.</source>
      <translation>Non si può aprire: {cause}.</translation>
    </message>
    <message>
      <source>It cannot be read: {cause}.</source>
      <translation>Non si può leggere: {cause}.</translation>
    </message>
    <message>
      <source>It has more than the limit of {limit} pages.</source>
      <translation>Supera il limite di {limit} pagine.</translation>
    </message>
    <message>
      <source>It has not been read yet. The next update will read it.</source>
      <translation>Non è ancora stato letto. Lo sarà al prossimo aggiornamento.</translation>
    </message>
    <message>
      <source>It has not been read yet. Until then it is found by its name only.</source>
      <translation>Non è ancora stato letto. Per ora si trova solo per nome.</translation>
    </message>
    <message>
      <source>It holds more than 4 billion words, which is beyond the limit.</source>
      <translation>Contiene più di 4 miliardi di parole, oltre il limite.</translation>
    </message>
    <message>
      <source>It holds no text.</source>
      <translation>Non contiene testo.</translation>
    </message>
    <message>
      <source>It holds passwords or other credentials, so it is found by its name only.</source>
      <translation>Contiene password o altre credenziali, quindi si trova solo per nome.</translation>
    </message>
    <message>
      <source>It is a folder, and its files are indexed.</source>
      <translation>È una cartella, e i suoi file sono indicizzati.</translation>
    </message>
    <message>
      <source>It is a link, and links are not followed. Add the folder that it points into.</source>
      <translation>È un collegamento, e i collegamenti non vengono seguiti. Aggiungi la cartella a cui punta.</translation>
    </message>
    <message>
      <source>It is a pipe, a socket or a device, and those are never opened.</source>
      <translation>È una pipe, un socket o un dispositivo, che non vengono mai aperti.</translation>
    </message>
    <message>
      <source>It is a scan that waits for Tesseract.</source>
      <translation>È una scansione in attesa di Tesseract.</translation>
    </message>
    <message>
      <source>It is compressed by a method that this program cannot unpack.</source>
      <translation>È compresso con un metodo che questo programma non sa estrarre.</translation>
    </message>
    <message>
      <source>It is damaged or incomplete.</source>
      <translation>È danneggiato o incompleto.</translation>
    </message>
    <message>
      <source>It is damaged, or holds something other than text.</source>
      <translation>È danneggiato, o contiene qualcosa che non è testo.</translation>
    </message>
    <message>
      <source>It is found by its name only.</source>
      <translation>Si trova solo per nome.</translation>
    </message>
    <message>
      <source>It is hidden, or a junction.</source>
      <translation>È nascosto, oppure è una giunzione.</translation>
    </message>
    <message>
      <source>It is in none of the indexed folders.</source>
      <translation>Non è in nessuna delle cartelle indicizzate.</translation>
    </message>
    <message>
      <source>It is indexed, with 1 word.</source>
      <translation>È indicizzato, con 1 parola.</translation>
    </message>
    <message>
      <source>It is indexed, with {words} words.</source>
      <translation>È indicizzato, con {words} parole.</translation>
    </message>
    <message>
      <source>It is left out: private keys and password stores are never read.</source>
      <translation>È escluso: chiavi private e archivi di password non vengono mai letti.</translation>
    </message>
    <message>
      <source>It is left out: the index never indexes itself.</source>
      <translation>È escluso: l’indice non indicizza mai sé stesso.</translation>
    </message>
    <message>
      <source>It is left out: the rule '{rule}' excludes it.</source>
      <translation>È escluso dalla regola “{rule}”.</translation>
    </message>
    <message>
      <source>It is left out: the rule '{rule}' in {path} excludes it.</source>
      <translation>È escluso dalla regola “{rule}” in {path}.</translation>
    </message>
    <message>
      <source>It is locked with a password or copy protection (DRM).</source>
      <translation>È protetto da una password o da una protezione anticopia (DRM).</translation>
    </message>
    <message>
      <source>It is locked with a password.</source>
      <translation>È protetto da una password.</translation>
    </message>
    <message>
      <source>It is named like a private key, so it is found by its name only.</source>
      <translation>Ha il nome di una chiave privata, quindi si trova solo per nome.</translation>
    </message>
    <message>
      <source>It is named like a wallet, so it is found by its name only.</source>
      <translation>Ha il nome di un portafoglio digitale, quindi si trova solo per nome.</translation>
    </message>
    <message>
      <source>It is nested deeper than the limit of {limit} levels.</source>
      <translation>È annidato oltre il limite di {limit} livelli.</translation>
    </message>
    <message>
      <source>It is stored only in the cloud. It will be read once it is on this computer.</source>
      <translation>Si trova solo nel cloud. Verrà letto quando sarà su questo computer.</translation>
    </message>
    <message>
      <source>It is too large: the limit for this format is {limit}.</source>
      <translation>È troppo grande: il limite per questo formato è {limit}.</translation>
    </message>
    <message>
      <source>It made the program that reads it crash.</source>
      <translation>Ha causato l’arresto del programma che lo legge.</translation>
    </message>
    <message>
      <source>It says little about a text, so its weight is lowered.</source>
      <translation>Dice poco di un testo, quindi il suo peso è ridotto.</translation>
    </message>
    <message>
      <source>It was damaged. Whatever can still be read is kept.</source>
      <translation>Era danneggiato. Tutto ciò che è ancora leggibile viene conservato.</translation>
    </message>
    <message>
      <source>Its drive does not answer</source>
      <translation>La sua unità non risponde</translation>
    </message>
    <message>
      <source>Its folder is offline.</source>
      <translation>La sua cartella non è in linea.</translation>
    </message>
    <message>
      <source>Its idf is 0 and it adds nothing to the score. Files with a higher tf come first.</source>
      <translation>Il suo idf è 0 e non aggiunge nulla al punteggio. I file con un tf più alto vengono prima.</translation>
    </message>
    <message>
      <source>Its text is erased from the index. The folder and its files stay as they are.</source>
      <translation>Il suo testo viene cancellato dall’indice. La cartella e i suoi file restano come sono.</translation>
    </message>
    <message>
      <source>Its text was lost with a damaged index. It is read again once it can be reached.</source>
      <translation>Il suo testo è andato perso con un indice danneggiato. Verrà riletto appena sarà raggiungibile.</translation>
    </message>
    <message>
      <source>Keep running in the tray</source>
      <translation>Resta attivo nell’area di notifica</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Tasti</translation>
    </message>
    <message>
      <source>Keys and other secrets in it are left out.</source>
      <translation>Le chiavi e gli altri segreti al suo interno sono stati omessi.</translation>
    </message>
    <message>
      <source>Keys, passwords and what you excluded stay out of the index. The files are unchanged.</source>
      <translation>Chiavi, password e ciò che hai escluso restano fuori dall’indice. I file non cambiano.</translation>
    </message>
    <message>
      <source>Keywords</source>
      <translation>Parole chiave</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Lingua</translation>
    </message>
    <message>
      <source>Larger than 10 MB</source>
      <translation>Più grande di 10 MB</translation>
    </message>
    <message>
      <source>Largest first</source>
      <translation>Più grandi</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Successiva</translation>
    </message>
    <message>
      <source>Leave out of all folders</source>
      <translation>Escludi da tutte le cartelle</translation>
    </message>
    <message>
      <source>Leave out of {name}</source>
      <translation>Escludi da {name}</translation>
    </message>
    <message>
      <source>Left out some matches: a part of the query fits too many words. Make it longer or narrower.</source>
      <translation>Alcune corrispondenze sono state omesse: una parte della ricerca corrisponde a troppe parole. Allungala o restringila.</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Chiaro</translation>
    </message>
    <message>
      <source>Looking for changes…</source>
      <translation>Ricerca di modifiche…</translation>
    </message>
    <message>
      <source>Looking for copies…</source>
      <translation>Ricerca di copie…</translation>
    </message>
    <message>
      <source>Mail</source>
      <translation>Posta</translation>
    </message>
    <message>
      <source>Manage folders…</source>
      <translation>Gestisci le cartelle…</translation>
    </message>
    <message>
      <source>Manhattan</source>
      <translation>Manhattan</translation>
    </message>
    <message>
      <source>Map of topics</source>
      <translation>Mappa degli argomenti</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Corrispondenza</translation>
    </message>
    <message>
      <source>Match {number} of {total}</source>
      <translation>{number} di {total}</translation>
    </message>
    <message>
      <source>Messages with attachments</source>
      <translation>Messaggi con allegati</translation>
    </message>
    <message>
      <source>Modified</source>
      <translation>Ultima modifica</translation>
    </message>
    <message>
      <source>More are on their way. You can start typing now.</source>
      <translation>Altri sono in arrivo. Puoi già iniziare a scrivere.</translation>
    </message>
    <message>
      <source>Must have the one, and must not have the other</source>
      <translation>Deve avere la prima e non la seconda</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Nomi</translation>
    </message>
    <message>
      <source>Names that fit a pattern</source>
      <translation>Nomi che seguono uno schema</translation>
    </message>
    <message>
      <source>Near copies</source>
      <translation>Quasi uguali</translation>
    </message>
    <message>
      <source>Newest first</source>
      <translation>Più recenti</translation>
    </message>
    <message>
      <source>Next match</source>
      <translation>Corrispondenza successiva</translation>
    </message>
    <message>
      <source>No app is set up to open {name}.</source>
      <translation>Nessuna applicazione è impostata per aprire {name}.</translation>
    </message>
    <message>
      <source>No duplicates</source>
      <translation>Nessun duplicato</translation>
    </message>
    <message>
      <source>No indexed folder is called {text}.</source>
      <translation>Nessuna cartella indicizzata si chiama {text}.</translation>
    </message>
    <message>
      <source>No other file shares a telling word with this one.</source>
      <translation>Nessun altro file ha in comune con questo una parola significativa.</translation>
    </message>
    <message>
      <source>No similar files</source>
      <translation>Nessun file simile</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>Spazio esaurito sul dispositivo</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>File o cartella inesistente</translation>
    </message>
    <message>
      <source>No text to search yet</source>
      <translation>Ancora nessun testo in cui cercare</translation>
    </message>
    <message>
      <source>No trace of deleted files is left in the index.</source>
      <translation>Nell’indice non resta traccia dei file eliminati.</translation>
    </message>
    <message>
      <source>No two files have the same, or nearly the same, text.</source>
      <translation>Non ci sono due file con un testo uguale o quasi.</translation>
    </message>
    <message>
      <source>No word sets this file apart from the others.</source>
      <translation>Nessuna parola distingue questo file dagli altri.</translation>
    </message>
    <message>
      <source>No word starts like this</source>
      <translation>Nessuna parola inizia così</translation>
    </message>
    <message>
      <source>Not a directory</source>
      <translation>Non è una cartella</translation>
    </message>
    <message>
      <source>Nothing found</source>
      <translation>Nessun risultato</translation>
    </message>
    <message>
      <source>Nothing matches “{typed}”. Showing “{meant}”.</source>
      <translation>Nessun risultato per “{typed}”. Ecco quelli per “{meant}”.</translation>
    </message>
    <message>
      <source>Nothing to group</source>
      <translation>Niente da raggruppare</translation>
    </message>
    <message>
      <source>Number of topics</source>
      <translation>Numero di argomenti</translation>
    </message>
    <message>
      <source>Numbers and dates</source>
      <translation>Numeri e date</translation>
    </message>
    <message>
      <source>Obey .gitignore files</source>
      <translation>Rispetta i file .gitignore</translation>
    </message>
    <message>
      <source>One rule a line, as in a .gitignore file:
*.log for a kind of file, drafts/ for a folder, !keep.log for an exception.</source>
      <translation>Una regola per riga, come in un file .gitignore:
*.log per un tipo di file, bozze/ per una cartella, !tieni.log per un’eccezione.</translation>
    </message>
    <message>
      <source>Only folders and files on this computer can be dropped here, not links or text.</source>
      <translation>Qui si possono rilasciare solo cartelle e file di questo computer, non link o testo.</translation>
    </message>
    <message>
      <source>Only folders match</source>
      <translation>Corrispondono solo cartelle</translation>
    </message>
    <message>
      <source>Only the balanced formula scores names and titles.</source>
      <translation>Solo la formula balanced dà punti a nomi e titoli.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Apri</translation>
    </message>
    <message>
      <source>Open its message</source>
      <translation>Apri il suo messaggio</translation>
    </message>
    <message>
      <source>Open the file</source>
      <translation>Apri il file</translation>
    </message>
    <message>
      <source>Opening the index…</source>
      <translation>Apertura dell’indice…</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>Ordine</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Altro</translation>
    </message>
    <message>
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Pagina</translation>
    </message>
    <message>
      <source>Page {page} is damaged.</source>
      <translation>La pagina {page} è danneggiata.</translation>
    </message>
    <message>
      <source>Past month</source>
      <translation>Ultimo mese</translation>
    </message>
    <message>
      <source>Past week</source>
      <translation>Ultima settimana</translation>
    </message>
    <message>
      <source>Past year</source>
      <translation>Ultimo anno</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Sospendi</translation>
    </message>
    <message>
      <source>Pause indexing</source>
      <translation>Sospendi l’indicizzazione</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>Permesso negato</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Immagini</translation>
    </message>
    <message>
      <source>Presentations</source>
      <translation>Presentazioni</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Anteprima</translation>
    </message>
    <message>
      <source>Previous match</source>
      <translation>Corrispondenza precedente</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Avanzamento</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Esci</translation>
    </message>
    <message>
      <source>Ranks belong to a search. Select a file among the results.</source>
      <translation>La posizione dipende da una ricerca. Seleziona un file tra i risultati.</translation>
    </message>
    <message>
      <source>Read text in pictures</source>
      <translation>Leggi il testo nelle immagini</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>File system di sola lettura</translation>
    </message>
    <message>
      <source>Reading it made no progress for {seconds} seconds.</source>
      <translation>La lettura è rimasta ferma per {seconds} secondi.</translation>
    </message>
    <message>
      <source>Reading it needs more memory than there is.</source>
      <translation>Per leggerlo serve più memoria di quella disponibile.</translation>
    </message>
    <message>
      <source>Reading it needs more than {limit} GB of memory.</source>
      <translation>Per leggerlo servono più di {limit} GB di memoria.</translation>
    </message>
    <message>
      <source>Reading scans: {done} of {total}</source>
      <translation>Lettura delle scansioni: {done} di {total}</translation>
    </message>
    <message>
      <source>Reading your files…</source>
      <translation>Lettura dei tuoi file…</translation>
    </message>
    <message>
      <source>Rebuilding the index…</source>
      <translation>Ricostruzione dell’indice…</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>Recenti</translation>
    </message>
    <message>
      <source>Recent and saved searches</source>
      <translation>Ricerche recenti e salvate</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Rimuovi</translation>
    </message>
    <message>
      <source>Remove the folder “{name}”…</source>
      <translation>Rimuovi la cartella “{name}”…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Rimuovi…</translation>
    </message>
    <message>
      <source>Rescan</source>
      <translation>Ricontrolla</translation>
    </message>
    <message>
      <source>Rescan all folders</source>
      <translation>Ricontrolla tutte le cartelle</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Risultati</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Riprendi</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regole</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>Come il sistema</translation>
    </message>
    <message>
      <source>Save this search</source>
      <translation>Salva questa ricerca</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>Salvate</translation>
    </message>
    <message>
      <source>Score 0: every file has these words</source>
      <translation>Punteggio 0: tutti i file hanno queste parole</translation>
    </message>
    <message>
      <source>Score 0: no match in the text</source>
      <translation>Punteggio 0: nessuna corrispondenza nel testo</translation>
    </message>
    <message>
      <source>Se&amp;ttings</source>
      <translation>&amp;Impostazioni</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Cerca</translation>
    </message>
    <message>
      <source>Search in this folder</source>
      <translation>Cerca in questa cartella</translation>
    </message>
    <message>
      <source>Search its files as you type, and see why each one ranks where it does.</source>
      <translation>Cerca nei suoi file mentre scrivi, e scopri il perché di ogni posizione.</translation>
    </message>
    <message>
      <source>Search more widely</source>
      <translation>Allarga la ricerca</translation>
    </message>
    <message>
      <source>Search my Documents</source>
      <translation>Cerca nei miei Documenti</translation>
    </message>
    <message>
      <source>Search options</source>
      <translation>Opzioni di ricerca</translation>
    </message>
    <message>
      <source>Search tips</source>
      <translation>Suggerimenti di ricerca</translation>
    </message>
    <message>
      <source>Search your files</source>
      <translation>Cerca nei tuoi file</translation>
    </message>
    <message>
      <source>Search your folders as you type, and see why each file ranks where it does.</source>
      <translation>Cerca nelle tue cartelle mentre scrivi, e scopri il perché della posizione di ogni file.</translation>
    </message>
    <message numerus="yes">
      <source>Search {n} files</source>
      <translation>
        <numerusform>Cerca in {n} file</numerusform>
        <numerusform>Cerca in {n} file</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Secrets kept out of {n} files</source>
      <translation>
        <numerusform>Segreti omessi da {n} file</numerusform>
        <numerusform>Segreti omessi da {n} file</numerusform>
      </translation>
    </message>
    <message>
      <source>Select a file to see it here.</source>
      <translation>Seleziona un file per vederlo qui.</translation>
    </message>
    <message>
      <source>Sent by this person, with the attachments</source>
      <translation>Inviati da questa persona, con gli allegati</translation>
    </message>
    <message>
      <source>Sent or copied to this person</source>
      <translation>Inviati a questa persona, anche in copia</translation>
    </message>
    <message>
      <source>Shares: {words}</source>
      <translation>In comune: {words}</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostra</translation>
    </message>
    <message>
      <source>Show a copy in its folder</source>
      <translation>Mostra una copia nella sua cartella</translation>
    </message>
    <message>
      <source>Show as</source>
      <translation>Mostra come</translation>
    </message>
    <message>
      <source>Show in folder</source>
      <translation>Mostra nella cartella</translation>
    </message>
    <message>
      <source>Similar files</source>
      <translation>File simili</translation>
    </message>
    <message>
      <source>Similar to {name}</source>
      <translation>Simili a {name}</translation>
    </message>
    <message>
      <source>Some files have changed.</source>
      <translation>Alcuni file sono cambiati.</translation>
    </message>
    <message>
      <source>Some files inside it are left out by the rules.</source>
      <translation>Alcuni file al suo interno sono esclusi dalle regole.</translation>
    </message>
    <message>
      <source>Source code</source>
      <translation>Codice sorgente</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <translation>Fogli di calcolo</translation>
    </message>
    <message>
      <source>Start at login</source>
      <translation>Avvia all’accesso</translation>
    </message>
    <message>
      <source>Stop searching {name}?</source>
      <translation>Smettere di cercare in {name}?</translation>
    </message>
    <message>
      <source>Terms and filters</source>
      <translation>Termini e filtri</translation>
    </message>
    <message>
      <source>Tesseract could not read the scan.</source>
      <translation>Tesseract non è riuscito a leggere la scansione.</translation>
    </message>
    <message>
      <source>Tesseract did not finish within {seconds} seconds.</source>
      <translation>Tesseract non ha finito entro {seconds} secondi.</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Testo</translation>
    </message>
    <message>
      <source>That is not a rule in gitignore syntax: {detail}</source>
      <translation>Non è una regola nella sintassi di gitignore: {detail}</translation>
    </message>
    <message>
      <source>That part is no longer in the file.</source>
      <translation>Quella parte non è più nel file.</translation>
    </message>
    <message>
      <source>The collection was closed.</source>
      <translation>La raccolta è stata chiusa.</translation>
    </message>
    <message>
      <source>The disk is too full to finish erasing. Free some space.</source>
      <translation>Il disco è troppo pieno per finire la cancellazione. Libera un po’ di spazio.</translation>
    </message>
    <message>
      <source>The file unpacks to more than the limit of {limit} parts. The rest was not read.</source>
      <translation>Una volta estratto, il file supera il limite di {limit} parti. Il resto non è stato letto.</translation>
    </message>
    <message>
      <source>The file unpacks to more than the limit of {limit}. The rest was not read.</source>
      <translation>Una volta estratto, il file supera il limite di {limit}. Il resto non è stato letto.</translation>
    </message>
    <message>
      <source>The filter {text} cannot be used: {reason}.</source>
      <translation>Il filtro {text} non si può usare: {reason}.</translation>
    </message>
    <message>
      <source>The filters may be hiding what you are looking for.</source>
      <translation>I filtri potrebbero nascondere ciò che cerchi.</translation>
    </message>
    <message>
      <source>The index cannot be opened</source>
      <translation>Impossibile aprire l’indice</translation>
    </message>
    <message>
      <source>The index cannot be used: {detail}.</source>
      <translation>Impossibile usare l’indice: {detail}.</translation>
    </message>
    <message>
      <source>The index cannot be written: its disk is full or failing ({detail}).</source>
      <translation>Impossibile scrivere l’indice: il disco è pieno o guasto ({detail}).</translation>
    </message>
    <message>
      <source>The index cannot be written: {cause}.</source>
      <translation>Impossibile scrivere l’indice: {cause}.</translation>
    </message>
    <message numerus="yes">
      <source>The index has {n} faults.</source>
      <translation>
        <numerusform>L’indice ha {n} errore.</numerusform>
        <numerusform>L’indice ha {n} errori.</numerusform>
      </translation>
    </message>
    <message>
      <source>The index in {path} cannot be changed: that folder is read-only.</source>
      <translation>L’indice in {path} non si può modificare: la cartella è di sola lettura.</translation>
    </message>
    <message>
      <source>The index is damaged ({detail}). Run 'desktop-search index' to rebuild it.</source>
      <translation>L’indice è danneggiato ({detail}). Esegui 'desktop-search index' per ricostruirlo.</translation>
    </message>
    <message>
      <source>The index is damaged, and is rebuilt once no other Desktop Search program has it open.</source>
      <translation>L’indice è danneggiato, e verrà ricostruito quando nessun’altra istanza di Desktop Search lo terrà aperto.</translation>
    </message>
    <message>
      <source>The index is kept in {path}</source>
      <translation>L’indice si trova in {path}</translation>
    </message>
    <message>
      <source>The index is sound.</source>
      <translation>L’indice è integro.</translation>
    </message>
    <message>
      <source>The index takes {size}</source>
      <translation>L’indice occupa {size}</translation>
    </message>
    <message>
      <source>The index was damaged, so it was rebuilt from what could still be read, and from your folders.</source>
      <translation>L’indice era danneggiato ed è stato ricostruito da ciò che era ancora leggibile e dalle tue cartelle.</translation>
    </message>
    <message>
      <source>The index was made by a newer release of Desktop Search. Upgrade to use it.</source>
      <translation>L’indice è stato creato da una versione più recente di Desktop Search. Aggiorna il programma per usarlo.</translation>
    </message>
    <message>
      <source>The language changes the next time you start Desktop Search.</source>
      <translation>La lingua cambierà al prossimo avvio di Desktop Search.</translation>
    </message>
    <message>
      <source>The left file leads by {gap}, most of all through {term}.</source>
      <translation>Il file a sinistra è avanti di {gap}, soprattutto grazie a {term}.</translation>
    </message>
    <message>
      <source>The limit and the offset cannot be negative.</source>
      <translation>Il limite e lo scostamento non possono essere negativi.</translation>
    </message>
    <message>
      <source>The match is in the name, title or folder.</source>
      <translation>La corrispondenza è nel nome, nel titolo o nella cartella.</translation>
    </message>
    <message>
      <source>The message is encrypted, and can only be read with its key or password.</source>
      <translation>Il messaggio è cifrato, e si può leggere solo con la sua chiave o password.</translation>
    </message>
    <message>
      <source>The number of topics must be from 1 to {most}, not {asked}.</source>
      <translation>Il numero di argomenti deve andare da 1 a {most}, non può essere {asked}.</translation>
    </message>
    <message>
      <source>The processes that build the index keep stopping.</source>
      <translation>I processi che costruiscono l’indice continuano a interrompersi.</translation>
    </message>
    <message>
      <source>The program is not installed completely: {error}.</source>
      <translation>Il programma non è installato per intero: {error}.</translation>
    </message>
    <message>
      <source>The right file leads by {gap}, most of all through {term}.</source>
      <translation>Il file a destra è avanti di {gap}, soprattutto grazie a {term}.</translation>
    </message>
    <message>
      <source>The search could not be done</source>
      <translation>La ricerca non è riuscita</translation>
    </message>
    <message>
      <source>The settings in {path} cannot be saved: {cause}.</source>
      <translation>Impossibile salvare le impostazioni in {path}: {cause}.</translation>
    </message>
    <message>
      <source>The two scores are equal.</source>
      <translation>I due punteggi sono uguali.</translation>
    </message>
    <message>
      <source>The window is already open for this index, but does not answer.</source>
      <translation>La finestra è già aperta per questo indice, ma non risponde.</translation>
    </message>
    <message>
      <source>There is a Git project in {name}. Leave out what Git ignores, such as build output?</source>
      <translation>In {name} c’è un progetto Git. Escludere ciò che Git ignora, come i file compilati?</translation>
    </message>
    <message>
      <source>There is no filter {name}, so it was searched as a word. Did you mean {nearest}?</source>
      <translation>Il filtro {name} non esiste, quindi è stato cercato come parola. Intendevi {nearest}?</translation>
    </message>
    <message>
      <source>There is no folder or file at {path}</source>
      <translation>Non c’è nessuna cartella o file in {path}</translation>
    </message>
    <message>
      <source>There is no formula {value}. Choose one of {choices}.</source>
      <translation>La formula {value} non esiste. Scegline una tra {choices}.</translation>
    </message>
    <message>
      <source>There is no metric {value}. Choose one of {choices}.</source>
      <translation>La metrica {value} non esiste. Scegline una tra {choices}.</translation>
    </message>
    <message>
      <source>There is no text in {name}, so it has no words to weigh.</source>
      <translation>In {name} non c’è testo, quindi non ci sono parole da pesare.</translation>
    </message>
    <message>
      <source>These rules hide no indexed file</source>
      <translation>Queste regole non nascondono nessun file indicizzato</translation>
    </message>
    <message numerus="yes">
      <source>These rules would hide {n} indexed files</source>
      <translation>
        <numerusform>Queste regole nasconderebbero {n} file indicizzato</numerusform>
        <numerusform>Queste regole nasconderebbero {n} file indicizzati</numerusform>
      </translation>
    </message>
    <message>
      <source>These words, close together</source>
      <translation>Queste parole, vicine tra loro</translation>
    </message>
    <message>
      <source>They are still found by name, and are read again when they change.</source>
      <translation>Si trovano comunque per nome, e vengono riletti quando cambiano.</translation>
    </message>
    <message>
      <source>This desktop has no tray.</source>
      <translation>Questo desktop non ha un’area di notifica.</translation>
    </message>
    <message>
      <source>This file has changed or gone since the search.</source>
      <translation>Questo file è cambiato o è stato rimosso dopo la ricerca.</translation>
    </message>
    <message>
      <source>This file has no text to show. It is found by its name.</source>
      <translation>Questo file non ha testo da mostrare. Si trova per nome.</translation>
    </message>
    <message>
      <source>This file has not been read yet. Until then it is found by its name only.</source>
      <translation>Questo file non è ancora stato letto. Per ora si trova solo per nome.</translation>
    </message>
    <message>
      <source>This file passes the filters. Add a word to the search to rank it.</source>
      <translation>Questo file passa i filtri. Aggiungi una parola alla ricerca per dargli un punteggio.</translation>
    </message>
    <message>
      <source>This folder cannot be listed: {cause}.</source>
      <translation>Impossibile elencare il contenuto di questa cartella: {cause}.</translation>
    </message>
    <message>
      <source>This folder does not answer, or far too slowly. It is offline until it does.</source>
      <translation>Questa cartella non risponde, o è troppo lenta. Resta non in linea finché non torna a rispondere.</translation>
    </message>
    <message>
      <source>This folder is offline: it is missing, or on another drive now.</source>
      <translation>Questa cartella non è in linea: manca, oppure ora è su un’altra unità.</translation>
    </message>
    <message>
      <source>This release needs that once. Your folders and settings are kept.</source>
      <translation>Questa versione lo richiede una sola volta. Cartelle e impostazioni vengono conservate.</translation>
    </message>
    <message>
      <source>This very phrase</source>
      <translation>Proprio questa frase</translation>
    </message>
    <message>
      <source>Tidying the index…</source>
      <translation>Riordino dell’indice…</translation>
    </message>
    <message>
      <source>To search the text in its scans, install Tesseract ({how}).</source>
      <translation>Per cercare nel testo delle sue scansioni, installa Tesseract ({how}).</translation>
    </message>
    <message>
      <source>To {recipients}</source>
      <translation>A {recipients}</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Oggi</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>Argomenti</translation>
    </message>
    <message>
      <source>Traces were erased, but offline and paused folders keep their results: {names}.</source>
      <translation>Le tracce sono state cancellate, ma le cartelle offline o in pausa mantengono i loro risultati: {names}.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Riprova</translation>
    </message>
    <message>
      <source>Try fewer or different words, or only the start of a word.</source>
      <translation>Prova con meno parole, con altre, o solo con l’inizio di una parola.</translation>
    </message>
    <message>
      <source>Two files compared</source>
      <translation>Due file a confronto</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <source>Type a few words, a name or a question.</source>
      <translation>Scrivi qualche parola, un nome o una domanda.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Sconosciuta</translation>
    </message>
    <message>
      <source>Unknown filter {value}: choose from {choices}.</source>
      <translation>Filtro sconosciuto {value}: scegli tra {choices}.</translation>
    </message>
    <message>
      <source>Unknown formula {value}: choose from {choices}.</source>
      <translation>Formula sconosciuta {value}: scegli tra {choices}.</translation>
    </message>
    <message>
      <source>Unknown match {value}: choose from {choices}.</source>
      <translation>Corrispondenza sconosciuta {value}: scegli tra {choices}.</translation>
    </message>
    <message>
      <source>Unknown option {value}: choose from {choices}.</source>
      <translation>Opzione sconosciuta {value}: scegli tra {choices}.</translation>
    </message>
    <message>
      <source>Unknown sort {value}: choose from {choices}.</source>
      <translation>Ordine sconosciuto {value}: scegli tra {choices}.</translation>
    </message>
    <message>
      <source>Unreadable files</source>
      <translation>File illeggibili</translation>
    </message>
    <message>
      <source>Up to date</source>
      <translation>Aggiornato</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>Aggiorna</translation>
    </message>
    <message>
      <source>Upgrading the index for this release. That is needed once.</source>
      <translation>Conversione dell’indice per questa versione. Serve una sola volta.</translation>
    </message>
    <message>
      <source>Upgrading the index…</source>
      <translation>Conversione dell’indice…</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>Usa questa</translation>
    </message>
    <message>
      <source>Verify the index</source>
      <translation>Verifica l’indice</translation>
    </message>
    <message>
      <source>Verifying the index…</source>
      <translation>Verifica dell’indice…</translation>
    </message>
    <message>
      <source>Versions, counts and recent errors, with no text from your files. Nothing is sent.</source>
      <translation>Versioni, conteggi ed errori recenti, senza testo dei tuoi file. Non viene inviato nulla.</translation>
    </message>
    <message>
      <source>Video</source>
      <translation>Video</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Vista</translation>
    </message>
    <message>
      <source>Waiting for another Desktop Search program, which holds the index and does not answer.</source>
      <translation>In attesa di un altro programma Desktop Search, che occupa l’indice e non risponde.</translation>
    </message>
    <message>
      <source>Web pages</source>
      <translation>Pagine web</translation>
    </message>
    <message>
      <source>What was kept out</source>
      <translation>Che cosa è stato omesso</translation>
    </message>
    <message>
      <source>Why this rank</source>
      <translation>Perché è qui</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Parole</translation>
    </message>
    <message>
      <source>Words from files that you deleted or changed can linger inside the index, though no search finds them. This brings the index up to date, wipes those words and clears your recent searches. Your files stay as they are.</source>
      <translation>Le parole dei file che hai eliminato o modificato possono restare nell’indice, anche se nessuna ricerca le trova. Questo comando aggiorna l’indice, cancella quelle parole e svuota le ricerche recenti. I tuoi file restano come sono.</translation>
    </message>
    <message>
      <source>Writing the report…</source>
      <translation>Preparazione del rapporto…</translation>
    </message>
    <message>
      <source>Written in Italian</source>
      <translation>Scritto in italiano</translation>
    </message>
    <message>
      <source>Yesterday</source>
      <translation>Ieri</translation>
    </message>
    <message>
      <source>You can start typing now.</source>
      <translation>Puoi già iniziare a scrivere.</translation>
    </message>
    <message>
      <source>Your files are never changed, and nothing leaves this computer.</source>
      <translation>I tuoi file non vengono mai modificati, e nulla lascia questo computer.</translation>
    </message>
    <message>
      <source>Your search options ask for every word, or for exact forms.</source>
      <translation>Le tue opzioni di ricerca richiedono tutte le parole, o le forme esatte.</translation>
    </message>
    <message>
      <source>a date looks like 2024, 2024-03, &gt;=2024-03-05, today or week</source>
      <translation>una data si scrive come 2024, 2024-03, &gt;=2024-03-05, today o week</translation>
    </message>
    <message>
      <source>a part of it cannot be decoded</source>
      <translation>una sua parte non è decodificabile</translation>
    </message>
    <message>
      <source>a part of it is missing</source>
      <translation>ne manca una parte</translation>
    </message>
    <message>
      <source>a size looks like 500kb or &gt;10mb</source>
      <translation>una dimensione si scrive come 500kb o &gt;10mb</translation>
    </message>
    <message>
      <source>a table is missing or misshapen</source>
      <translation>una tabella manca o è malformata</translation>
    </message>
    <message>
      <source>all differences added up</source>
      <translation>la somma di tutte le differenze</translation>
    </message>
    <message>
      <source>and {number} more</source>
      <translation>e altri {number}</translation>
    </message>
    <message>
      <source>as a piece of a folder’s name</source>
      <translation>come pezzo del nome di una cartella</translation>
    </message>
    <message>
      <source>as a piece of the name</source>
      <translation>come pezzo del nome</translation>
    </message>
    <message>
      <source>as in most search engines</source>
      <translation>come in molti motori di ricerca</translation>
    </message>
    <message>
      <source>as the whole name</source>
      <translation>come nome intero</translation>
    </message>
    <message>
      <source>best for everyday use</source>
      <translation>la migliore per ogni giorno</translation>
    </message>
    <message>
      <source>brown cow</source>
      <translation>mucca marrone</translation>
    </message>
    <message>
      <source>budg*</source>
      <translation>bilanc*</translation>
    </message>
    <message>
      <source>choose from {choices}</source>
      <translation>scegli tra {choices}</translation>
    </message>
    <message>
      <source>common words</source>
      <translation>parole comuni</translation>
    </message>
    <message>
      <source>count</source>
      <translation>occorrenze</translation>
    </message>
    <message>
      <source>distance {value}</source>
      <translation>distanza {value}</translation>
    </message>
    <message>
      <source>in a folder’s name</source>
      <translation>nel nome di una cartella</translation>
    </message>
    <message>
      <source>in names only</source>
      <translation>solo nei nomi</translation>
    </message>
    <message>
      <source>in no text</source>
      <translation>in nessun testo</translation>
    </message>
    <message>
      <source>in the name</source>
      <translation>nel nome</translation>
    </message>
    <message>
      <source>in the text</source>
      <translation>nel testo</translation>
    </message>
    <message>
      <source>in the title</source>
      <translation>nel titolo</translation>
    </message>
    <message>
      <source>in:taxes</source>
      <translation>in:tasse</translation>
    </message>
    <message>
      <source>is not in this file</source>
      <translation>non è in questo file</translation>
    </message>
    <message>
      <source>it has no value</source>
      <translation>manca il valore</translation>
    </message>
    <message>
      <source>it holds no word</source>
      <translation>non contiene parole</translation>
    </message>
    <message>
      <source>its counts disagree with its words</source>
      <translation>i conteggi non corrispondono alle parole</translation>
    </message>
    <message>
      <source>its header is incomplete</source>
      <translation>l’intestazione è incompleta</translation>
    </message>
    <message>
      <source>its lists of files disagree</source>
      <translation>i suoi elenchi di file non concordano</translation>
    </message>
    <message>
      <source>its pages do not fit together</source>
      <translation>le sue pagine non combaciano</translation>
    </message>
    <message>
      <source>length</source>
      <translation>lunghezza</translation>
    </message>
    <message>
      <source>missing: {words}</source>
      <translation>manca: {words}</translation>
    </message>
    <message>
      <source>name:report</source>
      <translation>name:relazione</translation>
    </message>
    <message>
      <source>no match</source>
      <translation>nessuna corrispondenza</translation>
    </message>
    <message>
      <source>not read yet</source>
      <translation>non ancora letto</translation>
    </message>
    <message>
      <source>offline</source>
      <translation>non in linea</translation>
    </message>
    <message>
      <source>page {number}</source>
      <translation>pagina {number}</translation>
    </message>
    <message>
      <source>part {number} of {total}</source>
      <translation>parte {number} di {total}</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>in pausa</translation>
    </message>
    <message>
      <source>plain counts</source>
      <translation>conteggi semplici</translation>
    </message>
    <message>
      <source>quarter</source>
      <translation>trimestr</translation>
    </message>
    <message>
      <source>recieve~</source>
      <translation>ricevrere~</translation>
    </message>
    <message>
      <source>relative to the commonest word</source>
      <translation>rispetto alla parola più frequente</translation>
    </message>
    <message>
      <source>repeats count less and less</source>
      <translation>le ripetizioni contano sempre meno</translation>
    </message>
    <message>
      <source>results</source>
      <translation>risultati</translation>
    </message>
    <message>
      <source>same subject, whatever the length</source>
      <translation>stesso argomento, a prescindere dalla lunghezza</translation>
    </message>
    <message>
      <source>score {score}</source>
      <translation>punteggio {score}</translation>
    </message>
    <message>
      <source>straight-line distance</source>
      <translation>la distanza in linea retta</translation>
    </message>
    <message>
      <source>subject:invoice</source>
      <translation>subject:fattura</translation>
    </message>
    <message>
      <source>textbook tf-idf (classic)</source>
      <translation>tf-idf da manuale (classic)</translation>
    </message>
    <message>
      <source>tf grows with how often this file has the term; idf with how few files have it. The score is the sum of the terms’ products.</source>
      <translation>tf cresce con le occorrenze del termine in questo file; idf con la sua rarità tra i file. Il punteggio è la somma dei prodotti dei termini.</translation>
    </message>
    <message>
      <source>that is no folder's name</source>
      <translation>non è il nome di una cartella</translation>
    </message>
    <message>
      <source>the angle between vectors</source>
      <translation>l’angolo tra i vettori</translation>
    </message>
    <message>
      <source>the largest difference</source>
      <translation>la differenza più grande</translation>
    </message>
    <message>
      <source>the textbook tf-idf</source>
      <translation>il tf-idf da manuale</translation>
    </message>
    <message>
      <source>weight</source>
      <translation>peso</translation>
    </message>
    <message>
      <source>{first} {second}</source>
      <translation>{first} {second}</translation>
    </message>
    <message>
      <source>{name} is a file, not a folder.</source>
      <translation>{name} è un file, non una cartella.</translation>
    </message>
    <message numerus="yes">
      <source>{name} is excluded. {n} files were erased from the index.</source>
      <translation>
        <numerusform>Hai escluso {name}. {n} file è stato cancellato dall’indice.</numerusform>
        <numerusform>Hai escluso {name}. {n} file sono stati cancellati dall’indice.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} is in the index.</source>
      <translation>{name} è nell’indice.</translation>
    </message>
    <message>
      <source>{name} is no longer excluded.</source>
      <translation>L’esclusione di {name} è stata annullata.</translation>
    </message>
    <message>
      <source>{name} is not in the index.</source>
      <translation>{name} non è nell’indice.</translation>
    </message>
    <message>
      <source>{name} is not there. It was moved or deleted, or its drive is unplugged.</source>
      <translation>{name} non c’è. È stato spostato o eliminato, oppure il suo disco è scollegato.</translation>
    </message>
    <message>
      <source>{name} was not opened, because it could be a program.</source>
      <translation>{name} non è stato aperto, perché potrebbe essere un programma.</translation>
    </message>
    <message>
      <source>{name} was removed from the index.</source>
      <translation>La cartella {name} è stata rimossa dall’indice.</translation>
    </message>
    <message numerus="yes">
      <source>{n} files</source>
      <translation>
        <numerusform>{n} file</numerusform>
        <numerusform>{n} file</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} files are not read yet</source>
      <translation>
        <numerusform>{n} file non ancora letto</numerusform>
        <numerusform>{n} file non ancora letti</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} files could not be read</source>
      <translation>
        <numerusform>{n} file non è leggibile</numerusform>
        <numerusform>{n} file non sono leggibili</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} files keep changing and will be read again soon</source>
      <translation>
        <numerusform>{n} file cambia di continuo e sarà riletto a breve</numerusform>
        <numerusform>{n} file cambiano di continuo e saranno riletti a breve</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} folders are offline</source>
      <translation>
        <numerusform>{n} cartella non è in linea</numerusform>
        <numerusform>{n} cartelle non sono in linea</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} folders are paused</source>
      <translation>
        <numerusform>{n} cartella è in pausa</numerusform>
        <numerusform>{n} cartelle sono in pausa</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} groups of copies</source>
      <translation>
        <numerusform>{n} gruppo di copie</numerusform>
        <numerusform>{n} gruppi di copie</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} hours left</source>
      <translation>
        <numerusform>manca {n} ora</numerusform>
        <numerusform>mancano {n} ore</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} minutes left</source>
      <translation>
        <numerusform>manca {n} minuto</numerusform>
        <numerusform>mancano {n} minuti</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} paths copied</source>
      <translation>
        <numerusform>{n} percorso copiato</numerusform>
        <numerusform>{n} percorsi copiati</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} results</source>
      <translation>
        <numerusform>{n} risultato</numerusform>
        <numerusform>{n} risultati</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} seconds left</source>
      <translation>
        <numerusform>manca {n} secondo</numerusform>
        <numerusform>mancano {n} secondi</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} topics</source>
      <translation>
        <numerusform>{n} argomento</numerusform>
        <numerusform>{n} argomenti</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} topics in {files}</source>
      <translation>
        <numerusform>{n} argomento in {files}</numerusform>
        <numerusform>{n} argomenti in {files}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} words</source>
      <translation>
        <numerusform>{n} parola</numerusform>
        <numerusform>{n} parole</numerusform>
      </translation>
    </message>
    <message>
      <source>{path} cannot be read: {cause}.</source>
      <translation>Impossibile leggere {path}: {cause}.</translation>
    </message>
    <message>
      <source>{path} cannot be written: {cause}.</source>
      <translation>Impossibile scrivere {path}: {cause}.</translation>
    </message>
    <message>
      <source>{path} cannot hold the index: {cause}.</source>
      <translation>{path} non può contenere l’indice: {cause}.</translation>
    </message>
    <message>
      <source>{path} does not exist.</source>
      <translation>{path} non esiste.</translation>
    </message>
    <message>
      <source>{path} has no such part that could be read.</source>
      <translation>{path} non contiene una parte leggibile con questo nome.</translation>
    </message>
    <message>
      <source>{path} holds other files. Give the index a folder of its own.</source>
      <translation>{path} contiene altri file. Dai all’indice una cartella tutta sua.</translation>
    </message>
    <message>
      <source>{path} holds the index itself.</source>
      <translation>{path} contiene l’indice stesso.</translation>
    </message>
    <message>
      <source>{path} is a folder for keys or passwords, and those are never read.</source>
      <translation>{path} è una cartella di chiavi o password, che non vengono mai lette.</translation>
    </message>
    <message>
      <source>{path} is damaged, or belongs to another program. Mend it, or remove it and add your folders again.</source>
      <translation>{path} è danneggiato, o appartiene a un altro programma. Correggilo, oppure eliminalo e aggiungi di nuovo le cartelle.</translation>
    </message>
    <message>
      <source>{path} is in none of the indexed folders, so there is nothing to exclude.</source>
      <translation>{path} non è in nessuna delle cartelle indicizzate, quindi non c’è nulla da escludere.</translation>
    </message>
    <message>
      <source>{path} is no longer there, or its drive is unplugged.</source>
      <translation>{path} non c’è più, o la sua unità è scollegata.</translation>
    </message>
    <message>
      <source>{path} is not a file.</source>
      <translation>{path} non è un file.</translation>
    </message>
    <message>
      <source>{path} is not a folder.</source>
      <translation>{path} non è una cartella.</translation>
    </message>
    <message>
      <source>{path} is not from an earlier export. Move it, or choose another folder.</source>
      <translation>{path} non viene da un’esportazione precedente. Spostalo, o scegli un’altra cartella.</translation>
    </message>
    <message>
      <source>{path} is not one of the indexed folders.</source>
      <translation>{path} non è tra le cartelle indicizzate.</translation>
    </message>
    <message>
      <source>{path} is, or holds, a folder that you added. Remove that folder instead.</source>
      <translation>{path} è, o contiene, una cartella che hai aggiunto. Rimuovi invece quella cartella.</translation>
    </message>
    <message>
      <source>{path} was written by a newer release of Desktop Search. Upgrade to use it.</source>
      <translation>{path} è stato scritto da una versione più recente di Desktop Search. Aggiorna il programma per usarlo.</translation>
    </message>
    <message>
      <source>{path}: {reason}</source>
      <translation>{path}: {reason}</translation>
    </message>
    <message>
      <source>{place}, as part of a word</source>
      <translation>{place}, come parte di una parola</translation>
    </message>
    <message>
      <source>{place}, in another form</source>
      <translation>{place}, in un’altra forma</translation>
    </message>
    <message>
      <source>{rate} files a second</source>
      <translation>{rate} file al secondo</translation>
    </message>
    <message>
      <source>{rule} is not one of your rules. A rule that starts with ! overrides a built-in one.</source>
      <translation>{rule} non è una delle tue regole. Una regola che inizia con ! prevale su una predefinita.</translation>
    </message>
    <message>
      <source>{term} is common: {df} of {total} files.</source>
      <translation>{term} è un termine comune: {df} file su {total}.</translation>
    </message>
    <message>
      <source>{term} is fairly common: {df} of {total} files.</source>
      <translation>{term} è un termine abbastanza comune: {df} file su {total}.</translation>
    </message>
    <message>
      <source>{term} is in every file, so it cannot tell them apart.</source>
      <translation>{term} è in tutti i file, quindi non può distinguerli.</translation>
    </message>
    <message>
      <source>{term} is in the text of no file.</source>
      <translation>{term} non è nel testo di nessun file.</translation>
    </message>
    <message>
      <source>{term} is rare: {df} of {total} files.</source>
      <translation>{term} è un termine raro: {df} file su {total}.</translation>
    </message>
    <message>
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
  </context>
</TS>
