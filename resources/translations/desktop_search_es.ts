<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated. -->
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>Window</name>
    <message>
      <source>"brown cow"</source>
      <translation>"vaca marrón"</translation>
    </message>
    <message>
      <source>"brown cow"~5</source>
      <translation>"vaca marrón"~5</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Archivo</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>&amp;Search</source>
      <translation>&amp;Buscar</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <source>(cow OR horse) AND farm</source>
      <translation>(vaca OR caballo) AND granja</translation>
    </message>
    <message>
      <source>(no subject)</source>
      <translation>(sin asunto)</translation>
    </message>
    <message>
      <source>+cow -horse</source>
      <translation>+vaca -caballo</translation>
    </message>
    <message numerus="yes">
      <source>+{n} copies</source>
      <translation>
        <numerusform>+{n} copia</numerusform>
        <numerusform>+{n} copias</numerusform>
      </translation>
    </message>
    <message>
      <source>3,450.70</source>
      <translation>3.450,70</translation>
    </message>
    <message>
      <source>A bracket was not closed, so it runs to the end.</source>
      <translation>Un paréntesis no se cerró, así que llega hasta el final.</translation>
    </message>
    <message>
      <source>A date, however it is written</source>
      <translation>Una fecha, se escriba como se escriba</translation>
    </message>
    <message>
      <source>A folder has no text of its own.</source>
      <translation>Una carpeta no tiene texto propio.</translation>
    </message>
    <message>
      <source>A kind of file; ext:docx for one ending</source>
      <translation>Un tipo de archivo; ext:docx para una extensión</translation>
    </message>
    <message>
      <source>A part is missing: {problem}</source>
      <translation>Falta una parte: {problem}</translation>
    </message>
    <message>
      <source>A piece of a name, as in myQuarterlyReport.docx, or of a folder’s</source>
      <translation>Un trozo del nombre de un archivo, como en InformeTrimestral.docx, o de una carpeta</translation>
    </message>
    <message>
      <source>A private key in it is left out.</source>
      <translation>Se ha omitido una clave privada que contiene.</translation>
    </message>
    <message>
      <source>A quote was not closed, so the phrase runs to the end.</source>
      <translation>Las comillas no se cerraron, así que la frase llega hasta el final.</translation>
    </message>
    <message>
      <source>A rule needs a pattern or a path.</source>
      <translation>Una regla necesita un patrón o una ruta.</translation>
    </message>
    <message>
      <source>A wallet's seed phrase in it is left out.</source>
      <translation>Se ha omitido la frase semilla de un monedero que contiene.</translation>
    </message>
    <message>
      <source>A word in the file’s name; also title: and author:</source>
      <translation>Una palabra del nombre del archivo; también title: y author:</translation>
    </message>
    <message>
      <source>A word in the subject</source>
      <translation>Una palabra del asunto</translation>
    </message>
    <message>
      <source>About Desktop Search</source>
      <translation>Acerca de Desktop Search</translation>
    </message>
    <message>
      <source>Accept the suggested ending</source>
      <translation>Aceptar la terminación sugerida</translation>
    </message>
    <message>
      <source>Add a folder with documents, or put some in the ones you have.</source>
      <translation>Añade una carpeta con documentos, o pon alguno en las que ya tienes.</translation>
    </message>
    <message>
      <source>Add folder…</source>
      <translation>Añadir carpeta…</translation>
    </message>
    <message>
      <source>Add its folder</source>
      <translation>Añadir su carpeta</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>Añadir…</translation>
    </message>
    <message>
      <source>All groups</source>
      <translation>Todos los grupos</translation>
    </message>
    <message>
      <source>All words first, then some</source>
      <translation>Primero todas las palabras, luego algunas</translation>
    </message>
    <message>
      <source>All words only</source>
      <translation>Solo todas las palabras</translation>
    </message>
    <message>
      <source>Also today, month, year, 2024 or &gt;=2024-03-05</source>
      <translation>También today, month, year, 2024 o &gt;=2024-03-05</translation>
    </message>
    <message>
      <source>An access key or token in it is left out.</source>
      <translation>Se ha omitido una clave o un token de acceso que contiene.</translation>
    </message>
    <message>
      <source>An amount, however it is written</source>
      <translation>Un importe, se escriba como se escriba</translation>
    </message>
    <message>
      <source>Another Desktop Search program holds the index and does not answer. End it and retry.</source>
      <translation>Otro programa Desktop Search ocupa el índice y no responde. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
      <source>Another process keeps the index up to date</source>
      <translation>Otro proceso mantiene el índice al día</translation>
    </message>
    <message>
      <source>Any number in this range</source>
      <translation>Cualquier número de este intervalo</translation>
    </message>
    <message>
      <source>Any word spelled nearly like this</source>
      <translation>Cualquier palabra escrita casi así</translation>
    </message>
    <message>
      <source>Any word that starts like this</source>
      <translation>Cualquier palabra que empiece así</translation>
    </message>
    <message>
      <source>Any word, by score</source>
      <translation>Cualquier palabra, por puntuación</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>Apariencia</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Applying the rules…</source>
      <translation>Aplicando las reglas…</translation>
    </message>
    <message>
      <source>Archives</source>
      <translation>Comprimidos</translation>
    </message>
    <message>
      <source>Attachments</source>
      <translation>Adjuntos</translation>
    </message>
    <message>
      <source>Audio</source>
      <translation>Audio</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <source>Best first</source>
      <translation>Relevancia</translation>
    </message>
    <message>
      <source>Books</source>
      <translation>Libros</translation>
    </message>
    <message>
      <source>Bug report</source>
      <translation>Informe de errores</translation>
    </message>
    <message>
      <source>Built with Qt for Python, under the LGPL. The Italian and Spanish texts are machine-translated.</source>
      <translation>Hecho con Qt for Python, bajo licencia LGPL. Los textos en italiano y español son traducciones automáticas.</translation>
    </message>
    <message>
      <source>By name</source>
      <translation>Por nombre</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Cancelado</translation>
    </message>
    <message>
      <source>Cannot export to {path}: {cause}.</source>
      <translation>No se puede exportar a {path}: {cause}.</translation>
    </message>
    <message>
      <source>Cannot make the index folder {path}: {reason}</source>
      <translation>No se puede crear la carpeta del índice {path}: {reason}</translation>
    </message>
    <message>
      <source>Cannot start {program}: {reason}</source>
      <translation>No se puede iniciar {program}: {reason}</translation>
    </message>
    <message>
      <source>Chebyshev</source>
      <translation>Chebyshov</translation>
    </message>
    <message>
      <source>Check a file…</source>
      <translation>Comprobar un archivo…</translation>
    </message>
    <message>
      <source>Choose a file to learn whether it is indexed</source>
      <translation>Elige un archivo para saber si está indexado</translation>
    </message>
    <message>
      <source>Choose a folder to search</source>
      <translation>Elige una carpeta en la que buscar</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Elegir una carpeta…</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <source>Clear filters</source>
      <translation>Quitar los filtros</translation>
    </message>
    <message>
      <source>Clear recent searches</source>
      <translation>Borrar las búsquedas recientes</translation>
    </message>
    <message>
      <source>Clear the search to see the topics of all your files.</source>
      <translation>Borra la búsqueda para ver los temas de todos tus archivos.</translation>
    </message>
    <message>
      <source>Click one to open it or search in it.</source>
      <translation>Haz clic en una para abrirla o buscar en ella.</translation>
    </message>
    <message>
      <source>Click to remove this filter</source>
      <translation>Haz clic para quitar este filtro</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Close window</source>
      <translation>Cerrar la ventana</translation>
    </message>
    <message>
      <source>Compare two results</source>
      <translation>Comparar dos resultados</translation>
    </message>
    <message>
      <source>Comparing files…</source>
      <translation>Comparando archivos…</translation>
    </message>
    <message>
      <source>Complete the word</source>
      <translation>Completar la palabra</translation>
    </message>
    <message>
      <source>Conversation</source>
      <translation>Conversación</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Copy path</source>
      <translation>Copiar la ruta</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>Coseno</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Oscura</translation>
    </message>
    <message>
      <source>Desktop Search failed while reading it ({error}). The file is not at fault, and is tried again.</source>
      <translation>Desktop Search falló al leerlo ({error}). No es culpa del archivo, y se volverá a intentar.</translation>
    </message>
    <message>
      <source>Desktop Search met an error of its own ({error}).</source>
      <translation>Desktop Search ha tenido un error interno ({error}).</translation>
    </message>
    <message>
      <source>Desktop Search met an error of its own ({error}). 'desktop-search report' has the details.</source>
      <translation>Desktop Search tuvo un error interno ({error}). Los detalles están en 'desktop-search report'.</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Detalles</translation>
    </message>
    <message>
      <source>Did you mean:</source>
      <translation>Quizá buscabas:</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>Distancia</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>Documentos</translation>
    </message>
    <message>
      <source>Drop a folder here</source>
      <translation>Suelta aquí una carpeta</translation>
    </message>
    <message>
      <source>Drop a folder to search it,
or a file to find others like it</source>
      <translation>Suelta una carpeta para buscar en ella,
o un archivo para encontrar otros parecidos</translation>
    </message>
    <message>
      <source>Duplicates</source>
      <translation>Duplicados</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>Anterior</translation>
    </message>
    <message>
      <source>Either of two words, with a third</source>
      <translation>Una de dos palabras, con una tercera</translation>
    </message>
    <message>
      <source>Enlarged</source>
      <translation>Ampliada</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <source>Erase all traces of deleted files?</source>
      <translation>¿Borrar todo rastro de los archivos eliminados?</translation>
    </message>
    <message>
      <source>Erase all traces…</source>
      <translation>Borrar todo rastro…</translation>
    </message>
    <message>
      <source>Erasing cannot finish while another program is reading the index.</source>
      <translation>El borrado no puede terminar mientras otro programa lee el índice.</translation>
    </message>
    <message>
      <source>Erasing from the index…</source>
      <translation>Borrando del índice…</translation>
    </message>
    <message>
      <source>Erasing {name} from the index…</source>
      <translation>Borrando {name} del índice…</translation>
    </message>
    <message>
      <source>Euclidean</source>
      <translation>Euclídea</translation>
    </message>
    <message>
      <source>Exact word forms</source>
      <translation>Formas exactas de las palabras</translation>
    </message>
    <message>
      <source>Exclude the folder “{name}”</source>
      <translation>Excluir la carpeta «{name}»</translation>
    </message>
    <message>
      <source>Exclude “{name}”</source>
      <translation>Excluir «{name}»</translation>
    </message>
    <message>
      <source>Exclusions</source>
      <translation>Exclusiones</translation>
    </message>
    <message>
      <source>Exclusions for all…</source>
      <translation>Exclusiones para todas…</translation>
    </message>
    <message>
      <source>Exclusions…</source>
      <translation>Exclusiones…</translation>
    </message>
    <message>
      <source>Export results</source>
      <translation>Exportar los resultados</translation>
    </message>
    <message>
      <source>Export results…</source>
      <translation>Exportar los resultados…</translation>
    </message>
    <message>
      <source>Export the tf-idf matrix</source>
      <translation>Exportar la matriz tf-idf</translation>
    </message>
    <message>
      <source>Exported to {name}</source>
      <translation>Exportado a {name}</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Exportando…</translation>
    </message>
    <message>
      <source>F&amp;olders</source>
      <translation>&amp;Carpetas</translation>
    </message>
    <message>
      <source>File name too long</source>
      <translation>Nombre de archivo demasiado largo</translation>
    </message>
    <message>
      <source>Files that Git ignores were erased from the index.</source>
      <translation>Los archivos que Git ignora se borraron del índice.</translation>
    </message>
    <message>
      <source>Files that have every word are listed first.</source>
      <translation>Los archivos que tienen todas las palabras van primero.</translation>
    </message>
    <message>
      <source>Files that would be hidden</source>
      <translation>Archivos que se ocultarían</translation>
    </message>
    <message>
      <source>Files with every word first, then those with some</source>
      <translation>Primero los archivos con todas las palabras, luego los que tienen algunas</translation>
    </message>
    <message>
      <source>Filters</source>
      <translation>Filtros</translation>
    </message>
    <message>
      <source>Filters are given as a list of Filter(field, text), not as {value}.</source>
      <translation>Los filtros se indican como una lista de Filter(field, text), no como {value}.</translation>
    </message>
    <message>
      <source>Fold copies into one row</source>
      <translation>Agrupar las copias en una fila</translation>
    </message>
    <message>
      <source>Folders</source>
      <translation>Carpetas</translation>
    </message>
    <message>
      <source>Folders and filters</source>
      <translation>Carpetas y filtros</translation>
    </message>
    <message>
      <source>Folders instead of files</source>
      <translation>Carpetas en lugar de archivos</translation>
    </message>
    <message>
      <source>Forms: {forms}</source>
      <translation>Formas: {forms}</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>Fórmula</translation>
    </message>
    <message>
      <source>Found {ways}.</source>
      <translation>Encontrado {ways}.</translation>
    </message>
    <message>
      <source>Frequent here and rare elsewhere. Double-click a word to search for it.</source>
      <translation>Frecuentes aquí y raras en otros archivos. Haz doble clic en una palabra para buscarla.</translation>
    </message>
    <message>
      <source>From {sender}</source>
      <translation>De {sender}</translation>
    </message>
    <message>
      <source>Go back to the search field, then clear it</source>
      <translation>Volver al campo de búsqueda y luego vaciarlo</translation>
    </message>
    <message>
      <source>Go into the list</source>
      <translation>Entrar en la lista</translation>
    </message>
    <message>
      <source>Go to the search field</source>
      <translation>Ir al campo de búsqueda</translation>
    </message>
    <message>
      <source>Grouping files by topic…</source>
      <translation>Agrupando los archivos por tema…</translation>
    </message>
    <message>
      <source>Hidden files, caches and private keys are left out already.</source>
      <translation>Los archivos ocultos, las cachés y las claves privadas ya están excluidos.</translation>
    </message>
    <message>
      <source>Identical</source>
      <translation>Idénticos</translation>
    </message>
    <message>
      <source>Ignored a * in {text}: it goes inside one word, or at the end.</source>
      <translation>Se ignoró un * en {text}: va dentro de una sola palabra, o al final.</translation>
    </message>
    <message>
      <source>Ignored a closing bracket that has no partner.</source>
      <translation>Se ignoró un paréntesis de cierre sin pareja.</translation>
    </message>
    <message>
      <source>Ignored all after the first {limit} characters.</source>
      <translation>Se ignoró todo lo que sigue a los primeros {limit} caracteres.</translation>
    </message>
    <message>
      <source>Ignored brackets and NOT: there are more than {limit}.</source>
      <translation>Se ignoraron los paréntesis y NOT: hay más de {limit}.</translation>
    </message>
    <message>
      <source>Ignored the * in {text}: a phrase takes whole words.</source>
      <translation>Se ignoró el * en {text}: una frase lleva palabras enteras.</translation>
    </message>
    <message>
      <source>Ignored the brackets in a question: their words are not required.</source>
      <translation>Se ignoraron los paréntesis de una pregunta: sus palabras no son obligatorias.</translation>
    </message>
    <message>
      <source>Ignored the ~ in {text}: it goes after a single word.</source>
      <translation>Se ignoró el signo ~ en {text}: va después de una sola palabra.</translation>
    </message>
    <message>
      <source>Ignored {operator}: nothing stands beside it.</source>
      <translation>Se ignoró {operator}: no tiene nada al lado.</translation>
    </message>
    <message>
      <source>Ignored {text} and all words after it: the query asks for too much at once.</source>
      <translation>Se ignoraron {text} y todas las palabras siguientes: la búsqueda pide demasiado a la vez.</translation>
    </message>
    <message>
      <source>Ignored {text}: it holds no word.</source>
      <translation>Se ignoró {text}: no contiene ninguna palabra.</translation>
    </message>
    <message>
      <source>Ignored {text}: {reason}.</source>
      <translation>Se ignoró {text}: {reason}.</translation>
    </message>
    <message>
      <source>In {member}: {reason}</source>
      <translation>En {member}: {reason}</translation>
    </message>
    <message>
      <source>Include the names of folders and unreadable files</source>
      <translation>Incluir los nombres de carpetas y archivos ilegibles</translation>
    </message>
    <message>
      <source>Indexing</source>
      <translation>Indexación</translation>
    </message>
    <message>
      <source>Indexing has stopped and will be tried again</source>
      <translation>La indexación se ha detenido y se reintentará</translation>
    </message>
    <message>
      <source>Indexing is paused</source>
      <translation>Indexación en pausa</translation>
    </message>
    <message>
      <source>Indexing is paused.</source>
      <translation>La indexación está en pausa.</translation>
    </message>
    <message>
      <source>Indexing is under way. New results will appear by themselves.</source>
      <translation>La indexación está en curso. Los nuevos resultados aparecerán solos.</translation>
    </message>
    <message>
      <source>Indexing: {done} of {total}</source>
      <translation>Indexando: {done} de {total}</translation>
    </message>
    <message>
      <source>Input/output error</source>
      <translation>Error de entrada/salida</translation>
    </message>
    <message>
      <source>Inside a folder with this name or path</source>
      <translation>Dentro de una carpeta con este nombre o ruta</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>Es una carpeta</translation>
    </message>
    <message>
      <source>Is it indexed?</source>
      <translation>¿Está indexado?</translation>
    </message>
    <message>
      <source>It cannot be examined: {cause}.</source>
      <translation>No se puede examinar: {cause}.</translation>
    </message>
    <message>
      <source>It cannot be opened: {cause}.</source>
      <translation>No se puede abrir: {cause}.</translation>
    </message>
    <message>
      <source>It cannot be read: {cause}.</source>
      <translation>No se puede leer: {cause}.</translation>
    </message>
    <message>
      <source>It has more than the limit of {limit} pages.</source>
      <translation>Supera el límite de {limit} páginas.</translation>
    </message>
    <message>
      <source>It has not been read yet. The next update will read it.</source>
      <translation>Aún no se ha leído. Se leerá en la próxima actualización.</translation>
    </message>
    <message>
      <source>It has not been read yet. Until then it is found by its name only.</source>
      <translation>Aún no se ha leído. Por ahora solo se encuentra por su nombre.</translation>
    </message>
    <message>
      <source>It holds more than 4 billion words, which is beyond the limit.</source>
      <translation>Contiene más de 4000 millones de palabras, lo que supera el límite.</translation>
    </message>
    <message>
      <source>It holds no text.</source>
      <translation>No contiene texto.</translation>
    </message>
    <message>
      <source>It holds passwords or other credentials, so it is found by its name only.</source>
      <translation>Contiene contraseñas u otras credenciales, así que solo se encuentra por su nombre.</translation>
    </message>
    <message>
      <source>It is a folder, and its files are indexed.</source>
      <translation>Es una carpeta, y sus archivos están indexados.</translation>
    </message>
    <message>
      <source>It is a link, and links are not followed. Add the folder that it points into.</source>
      <translation>Es un enlace, y los enlaces no se siguen. Añade la carpeta a la que apunta.</translation>
    </message>
    <message>
      <source>It is a pipe, a socket or a device, and those are never opened.</source>
      <translation>Es una tubería, un socket o un dispositivo, que nunca se abren.</translation>
    </message>
    <message>
      <source>It is a scan that waits for Tesseract.</source>
      <translation>Es un documento escaneado a la espera de Tesseract.</translation>
    </message>
    <message>
      <source>It is compressed by a method that this program cannot unpack.</source>
      <translation>Está comprimido con un método que este programa no sabe descomprimir.</translation>
    </message>
    <message>
      <source>It is damaged or incomplete.</source>
      <translation>Está dañado o incompleto.</translation>
    </message>
    <message>
      <source>It is damaged, or holds something other than text.</source>
      <translation>Está dañado, o contiene algo que no es texto.</translation>
    </message>
    <message>
      <source>It is found by its name only.</source>
      <translation>Solo se encuentra por su nombre.</translation>
    </message>
    <message>
      <source>It is hidden, or a junction.</source>
      <translation>Está oculto o es un punto de unión.</translation>
    </message>
    <message>
      <source>It is in none of the indexed folders.</source>
      <translation>No está en ninguna de las carpetas indexadas.</translation>
    </message>
    <message>
      <source>It is indexed, with 1 word.</source>
      <translation>Está indexado, con 1 palabra.</translation>
    </message>
    <message>
      <source>It is indexed, with {words} words.</source>
      <translation>Está indexado, con {words} palabras.</translation>
    </message>
    <message>
      <source>It is left out: private keys and password stores are never read.</source>
      <translation>Está excluido: las claves privadas y los almacenes de contraseñas nunca se leen.</translation>
    </message>
    <message>
      <source>It is left out: the index never indexes itself.</source>
      <translation>Está excluido: el índice nunca se indexa a sí mismo.</translation>
    </message>
    <message>
      <source>It is left out: the rule '{rule}' excludes it.</source>
      <translation>Está excluido por la regla «{rule}».</translation>
    </message>
    <message>
      <source>It is left out: the rule '{rule}' in {path} excludes it.</source>
      <translation>Está excluido por la regla «{rule}» de {path}.</translation>
    </message>
    <message>
      <source>It is locked with a password or copy protection (DRM).</source>
      <translation>Está protegido con contraseña o con protección anticopia (DRM).</translation>
    </message>
    <message>
      <source>It is locked with a password.</source>
      <translation>Está protegido con contraseña.</translation>
    </message>
    <message>
      <source>It is named like a private key, so it is found by its name only.</source>
      <translation>Tiene nombre de clave privada, así que solo se encuentra por su nombre.</translation>
    </message>
    <message>
      <source>It is named like a wallet, so it is found by its name only.</source>
      <translation>Tiene nombre de monedero digital, así que solo se encuentra por su nombre.</translation>
    </message>
    <message>
      <source>It is nested deeper than the limit of {limit} levels.</source>
      <translation>Está anidado más allá del límite de {limit} niveles.</translation>
    </message>
    <message>
      <source>It is stored only in the cloud. It will be read once it is on this computer.</source>
      <translation>Solo está en la nube. Se leerá cuando esté en este equipo.</translation>
    </message>
    <message>
      <source>It is too large: the limit for this format is {limit}.</source>
      <translation>Es demasiado grande: el límite para este formato es {limit}.</translation>
    </message>
    <message>
      <source>It made the program that reads it crash.</source>
      <translation>Hizo fallar el programa que lo lee.</translation>
    </message>
    <message>
      <source>It says little about a text, so its weight is lowered.</source>
      <translation>Dice poco de un texto, así que su peso se reduce.</translation>
    </message>
    <message>
      <source>It was damaged. Whatever can still be read is kept.</source>
      <translation>Estaba dañado. Se conserva todo lo que aún se puede leer.</translation>
    </message>
    <message>
      <source>Its drive does not answer</source>
      <translation>Su unidad no responde</translation>
    </message>
    <message>
      <source>Its folder is offline.</source>
      <translation>Su carpeta está sin conexión.</translation>
    </message>
    <message>
      <source>Its idf is 0 and it adds nothing to the score. Files with a higher tf come first.</source>
      <translation>Su idf es 0 y no suma nada a la puntuación. Los archivos con mayor tf van primero.</translation>
    </message>
    <message>
      <source>Its text is erased from the index. The folder and its files stay as they are.</source>
      <translation>Su texto se borra del índice. La carpeta y sus archivos quedan como están.</translation>
    </message>
    <message>
      <source>Its text was lost with a damaged index. It is read again once it can be reached.</source>
      <translation>Su texto se perdió con un índice dañado. Se volverá a leer cuando esté accesible.</translation>
    </message>
    <message>
      <source>Keep running in the tray</source>
      <translation>Seguir en la bandeja del sistema</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Teclas</translation>
    </message>
    <message>
      <source>Keys and other secrets in it are left out.</source>
      <translation>Se han omitido las claves y otros secretos que contiene.</translation>
    </message>
    <message>
      <source>Keys, passwords and what you excluded stay out of the index. The files are unchanged.</source>
      <translation>Las claves, las contraseñas y lo que has excluido quedan fuera del índice. Los archivos no cambian.</translation>
    </message>
    <message>
      <source>Keywords</source>
      <translation>Palabras clave</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Larger than 10 MB</source>
      <translation>Mayor de 10 MB</translation>
    </message>
    <message>
      <source>Largest first</source>
      <translation>Más grandes</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>Leave out of all folders</source>
      <translation>Excluir de todas las carpetas</translation>
    </message>
    <message>
      <source>Leave out of {name}</source>
      <translation>Excluir de {name}</translation>
    </message>
    <message>
      <source>Left out some matches: a part of the query fits too many words. Make it longer or narrower.</source>
      <translation>Se omitieron algunas coincidencias: una parte de la búsqueda coincide con demasiadas palabras. Alárgala o acótala.</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Clara</translation>
    </message>
    <message>
      <source>Looking for changes…</source>
      <translation>Buscando cambios…</translation>
    </message>
    <message>
      <source>Looking for copies…</source>
      <translation>Buscando copias…</translation>
    </message>
    <message>
      <source>Mail</source>
      <translation>Correo</translation>
    </message>
    <message>
      <source>Manage folders…</source>
      <translation>Gestionar las carpetas…</translation>
    </message>
    <message>
      <source>Manhattan</source>
      <translation>Manhattan</translation>
    </message>
    <message>
      <source>Map of topics</source>
      <translation>Mapa de temas</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Coincidencia</translation>
    </message>
    <message>
      <source>Match {number} of {total}</source>
      <translation>{number} de {total}</translation>
    </message>
    <message>
      <source>Messages with attachments</source>
      <translation>Mensajes con adjuntos</translation>
    </message>
    <message>
      <source>Modified</source>
      <translation>Modificado</translation>
    </message>
    <message>
      <source>More are on their way. You can start typing now.</source>
      <translation>Hay más en camino. Ya puedes empezar a escribir.</translation>
    </message>
    <message>
      <source>Must have the one, and must not have the other</source>
      <translation>Debe tener la primera y no la segunda</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Nombres</translation>
    </message>
    <message>
      <source>Names that fit a pattern</source>
      <translation>Nombres que siguen un patrón</translation>
    </message>
    <message>
      <source>Near copies</source>
      <translation>Casi iguales</translation>
    </message>
    <message>
      <source>Newest first</source>
      <translation>Más recientes</translation>
    </message>
    <message>
      <source>Next match</source>
      <translation>Coincidencia siguiente</translation>
    </message>
    <message>
      <source>No app is set up to open {name}.</source>
      <translation>No hay ninguna aplicación configurada para abrir {name}.</translation>
    </message>
    <message>
      <source>No duplicates</source>
      <translation>No hay duplicados</translation>
    </message>
    <message>
      <source>No indexed folder is called {text}.</source>
      <translation>Ninguna carpeta indexada se llama {text}.</translation>
    </message>
    <message>
      <source>No other file shares a telling word with this one.</source>
      <translation>Ningún otro archivo comparte una palabra significativa con este.</translation>
    </message>
    <message>
      <source>No similar files</source>
      <translation>No hay archivos parecidos</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>No queda espacio en el dispositivo</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
      <source>No text to search yet</source>
      <translation>Aún no hay texto en el que buscar</translation>
    </message>
    <message>
      <source>No trace of deleted files is left in the index.</source>
      <translation>En el índice no queda rastro de los archivos eliminados.</translation>
    </message>
    <message>
      <source>No two files have the same, or nearly the same, text.</source>
      <translation>No hay dos archivos con un texto igual o casi igual.</translation>
    </message>
    <message>
      <source>No word sets this file apart from the others.</source>
      <translation>Ninguna palabra distingue este archivo de los demás.</translation>
    </message>
    <message>
      <source>No word starts like this</source>
      <translation>Ninguna palabra empieza así</translation>
    </message>
    <message>
      <source>Not a directory</source>
      <translation>No es una carpeta</translation>
    </message>
    <message>
      <source>Nothing found</source>
      <translation>No se ha encontrado nada</translation>
    </message>
    <message>
      <source>Nothing matches “{typed}”. Showing “{meant}”.</source>
      <translation>Nada coincide con «{typed}». Se muestra «{meant}».</translation>
    </message>
    <message>
      <source>Nothing to group</source>
      <translation>Nada que agrupar</translation>
    </message>
    <message>
      <source>Number of topics</source>
      <translation>Número de temas</translation>
    </message>
    <message>
      <source>Numbers and dates</source>
      <translation>Números y fechas</translation>
    </message>
    <message>
      <source>Obey .gitignore files</source>
      <translation>Respetar los archivos .gitignore</translation>
    </message>
    <message>
      <source>One rule a line, as in a .gitignore file:
*.log for a kind of file, drafts/ for a folder, !keep.log for an exception.</source>
      <translation>Una regla por línea, como en un archivo .gitignore:
*.log para un tipo de archivo, borradores/ para una carpeta, !guardar.log para una excepción.</translation>
    </message>
    <message>
      <source>Only folders and files on this computer can be dropped here, not links or text.</source>
      <translation>Aquí solo se pueden soltar carpetas y archivos de este equipo, no enlaces ni texto.</translation>
    </message>
    <message>
      <source>Only folders match</source>
      <translation>Solo coinciden carpetas</translation>
    </message>
    <message>
      <source>Only the balanced formula scores names and titles.</source>
      <translation>Solo la fórmula balanced puntúa nombres y títulos.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open its message</source>
      <translation>Abrir su mensaje</translation>
    </message>
    <message>
      <source>Open the file</source>
      <translation>Abrir el archivo</translation>
    </message>
    <message>
      <source>Opening the index…</source>
      <translation>Abriendo el índice…</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>Orden</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Otros</translation>
    </message>
    <message>
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Página</translation>
    </message>
    <message>
      <source>Page {page} is damaged.</source>
      <translation>La página {page} está dañada.</translation>
    </message>
    <message>
      <source>Past month</source>
      <translation>Último mes</translation>
    </message>
    <message>
      <source>Past week</source>
      <translation>Última semana</translation>
    </message>
    <message>
      <source>Past year</source>
      <translation>Último año</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausar</translation>
    </message>
    <message>
      <source>Pause indexing</source>
      <translation>Pausar la indexación</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>Permiso denegado</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <source>Presentations</source>
      <translation>Presentaciones</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>Previous match</source>
      <translation>Coincidencia anterior</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Ranks belong to a search. Select a file among the results.</source>
      <translation>La posición depende de una búsqueda. Selecciona un archivo entre los resultados.</translation>
    </message>
    <message>
      <source>Read text in pictures</source>
      <translation>Leer el texto de las imágenes</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>Sistema de archivos de solo lectura</translation>
    </message>
    <message>
      <source>Reading it made no progress for {seconds} seconds.</source>
      <translation>La lectura no avanzó durante {seconds} segundos.</translation>
    </message>
    <message>
      <source>Reading it needs more memory than there is.</source>
      <translation>Para leerlo hace falta más memoria de la que hay.</translation>
    </message>
    <message>
      <source>Reading it needs more than {limit} GB of memory.</source>
      <translation>Para leerlo hacen falta más de {limit} GB de memoria.</translation>
    </message>
    <message>
      <source>Reading scans: {done} of {total}</source>
      <translation>Leyendo escaneos: {done} de {total}</translation>
    </message>
    <message>
      <source>Reading your files…</source>
      <translation>Leyendo tus archivos…</translation>
    </message>
    <message>
      <source>Rebuilding the index…</source>
      <translation>Reconstruyendo el índice…</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>Recientes</translation>
    </message>
    <message>
      <source>Recent and saved searches</source>
      <translation>Búsquedas recientes y guardadas</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove the folder “{name}”…</source>
      <translation>Quitar la carpeta «{name}»…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Quitar…</translation>
    </message>
    <message>
      <source>Rescan</source>
      <translation>Volver a examinar</translation>
    </message>
    <message>
      <source>Rescan all folders</source>
      <translation>Volver a examinar todas las carpetas</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>Como el sistema</translation>
    </message>
    <message>
      <source>Save this search</source>
      <translation>Guardar esta búsqueda</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>Guardadas</translation>
    </message>
    <message>
      <source>Score 0: every file has these words</source>
      <translation>Puntuación 0: todos los archivos tienen estas palabras</translation>
    </message>
    <message>
      <source>Score 0: no match in the text</source>
      <translation>Puntuación 0: sin coincidencias en el texto</translation>
    </message>
    <message>
      <source>Se&amp;ttings</source>
      <translation>A&amp;justes</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Search in this folder</source>
      <translation>Buscar en esta carpeta</translation>
    </message>
    <message>
      <source>Search its files as you type, and see why each one ranks where it does.</source>
      <translation>Busca en sus archivos mientras escribes y descubre el porqué de cada posición.</translation>
    </message>
    <message>
      <source>Search more widely</source>
      <translation>Ampliar la búsqueda</translation>
    </message>
    <message>
      <source>Search my Documents</source>
      <translation>Buscar en mis Documentos</translation>
    </message>
    <message>
      <source>Search options</source>
      <translation>Opciones de búsqueda</translation>
    </message>
    <message>
      <source>Search tips</source>
      <translation>Consejos de búsqueda</translation>
    </message>
    <message>
      <source>Search your files</source>
      <translation>Busca en tus archivos</translation>
    </message>
    <message>
      <source>Search your folders as you type, and see why each file ranks where it does.</source>
      <translation>Busca en tus carpetas mientras escribes y descubre el porqué de la posición de cada archivo.</translation>
    </message>
    <message numerus="yes">
      <source>Search {n} files</source>
      <translation>
        <numerusform>Busca en {n} archivo</numerusform>
        <numerusform>Busca en {n} archivos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Secrets kept out of {n} files</source>
      <translation>
        <numerusform>Secretos omitidos de {n} archivo</numerusform>
        <numerusform>Secretos omitidos de {n} archivos</numerusform>
      </translation>
    </message>
    <message>
      <source>Select a file to see it here.</source>
      <translation>Selecciona un archivo para verlo aquí.</translation>
    </message>
    <message>
      <source>Sent by this person, with the attachments</source>
      <translation>Enviados por esta persona, con sus adjuntos</translation>
    </message>
    <message>
      <source>Sent or copied to this person</source>
      <translation>Enviados a esta persona, también en copia</translation>
    </message>
    <message>
      <source>Shares: {words}</source>
      <translation>En común: {words}</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Show a copy in its folder</source>
      <translation>Mostrar una copia en su carpeta</translation>
    </message>
    <message>
      <source>Show as</source>
      <translation>Mostrar como</translation>
    </message>
    <message>
      <source>Show in folder</source>
      <translation>Mostrar en la carpeta</translation>
    </message>
    <message>
      <source>Similar files</source>
      <translation>Archivos parecidos</translation>
    </message>
    <message>
      <source>Similar to {name}</source>
      <translation>Parecidos a {name}</translation>
    </message>
    <message>
      <source>Some files have changed.</source>
      <translation>Algunos archivos han cambiado.</translation>
    </message>
    <message>
      <source>Some files inside it are left out by the rules.</source>
      <translation>Las reglas excluyen algunos de los archivos que contiene.</translation>
    </message>
    <message>
      <source>Source code</source>
      <translation>Código fuente</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <translation>Hojas de cálculo</translation>
    </message>
    <message>
      <source>Start at login</source>
      <translation>Iniciar con la sesión</translation>
    </message>
    <message>
      <source>Stop searching {name}?</source>
      <translation>¿Dejar de buscar en {name}?</translation>
    </message>
    <message>
      <source>Terms and filters</source>
      <translation>Términos y filtros</translation>
    </message>
    <message>
      <source>Tesseract could not read the scan.</source>
      <translation>Tesseract no pudo leer la imagen escaneada.</translation>
    </message>
    <message>
      <source>Tesseract did not finish within {seconds} seconds.</source>
      <translation>Tesseract no terminó en {seconds} segundos.</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texto</translation>
    </message>
    <message>
      <source>That is not a rule in gitignore syntax: {detail}</source>
      <translation>No es una regla con la sintaxis de gitignore: {detail}</translation>
    </message>
    <message>
      <source>That part is no longer in the file.</source>
      <translation>Esa parte ya no está en el archivo.</translation>
    </message>
    <message>
      <source>The collection was closed.</source>
      <translation>La colección se cerró.</translation>
    </message>
    <message>
      <source>The disk is too full to finish erasing. Free some space.</source>
      <translation>El disco está demasiado lleno para terminar de borrar. Libera algo de espacio.</translation>
    </message>
    <message>
      <source>The file unpacks to more than the limit of {limit} parts. The rest was not read.</source>
      <translation>Al descomprimirse, el archivo supera el límite de {limit} partes. El resto no se leyó.</translation>
    </message>
    <message>
      <source>The file unpacks to more than the limit of {limit}. The rest was not read.</source>
      <translation>Al descomprimirse, el archivo supera el límite de {limit}. El resto no se leyó.</translation>
    </message>
    <message>
      <source>The filter {text} cannot be used: {reason}.</source>
      <translation>El filtro {text} no se puede usar: {reason}.</translation>
    </message>
    <message>
      <source>The filters may be hiding what you are looking for.</source>
      <translation>Puede que los filtros oculten lo que buscas.</translation>
    </message>
    <message>
      <source>The index cannot be opened</source>
      <translation>No se puede abrir el índice</translation>
    </message>
    <message>
      <source>The index cannot be used: {detail}.</source>
      <translation>No se puede usar el índice: {detail}.</translation>
    </message>
    <message>
      <source>The index cannot be written: its disk is full or failing ({detail}).</source>
      <translation>No se puede escribir el índice: su disco está lleno o falla ({detail}).</translation>
    </message>
    <message>
      <source>The index cannot be written: {cause}.</source>
      <translation>No se puede escribir el índice: {cause}.</translation>
    </message>
    <message numerus="yes">
      <source>The index has {n} faults.</source>
      <translation>
        <numerusform>El índice tiene {n} fallo.</numerusform>
        <numerusform>El índice tiene {n} fallos.</numerusform>
      </translation>
    </message>
    <message>
      <source>The index in {path} cannot be changed: that folder is read-only.</source>
      <translation>El índice de {path} no se puede modificar: esa carpeta es de solo lectura.</translation>
    </message>
    <message>
      <source>The index is damaged ({detail}). Run 'desktop-search index' to rebuild it.</source>
      <translation>El índice está dañado ({detail}). Ejecuta 'desktop-search index' para reconstruirlo.</translation>
    </message>
    <message>
      <source>The index is damaged, and is rebuilt once no other Desktop Search program has it open.</source>
      <translation>El índice está dañado, y se reconstruirá cuando ninguna otra instancia de Desktop Search lo tenga abierto.</translation>
    </message>
    <message>
      <source>The index is kept in {path}</source>
      <translation>El índice se guarda en {path}</translation>
    </message>
    <message>
      <source>The index is sound.</source>
      <translation>El índice está en buen estado.</translation>
    </message>
    <message>
      <source>The index takes {size}</source>
      <translation>El índice ocupa {size}</translation>
    </message>
    <message>
      <source>The index was damaged, so it was rebuilt from what could still be read, and from your folders.</source>
      <translation>El índice estaba dañado y se ha reconstruido a partir de lo que aún se podía leer y de tus carpetas.</translation>
    </message>
    <message>
      <source>The index was made by a newer release of Desktop Search. Upgrade to use it.</source>
      <translation>El índice se creó con una versión más reciente de Desktop Search. Actualiza el programa para usarlo.</translation>
    </message>
    <message>
      <source>The language changes the next time you start Desktop Search.</source>
      <translation>El idioma cambiará la próxima vez que inicies Desktop Search.</translation>
    </message>
    <message>
      <source>The left file leads by {gap}, most of all through {term}.</source>
      <translation>El archivo de la izquierda gana por {gap}, sobre todo gracias a {term}.</translation>
    </message>
    <message>
      <source>The limit and the offset cannot be negative.</source>
      <translation>El límite y el desplazamiento no pueden ser negativos.</translation>
    </message>
    <message>
      <source>The match is in the name, title or folder.</source>
      <translation>La coincidencia está en el nombre, el título o la carpeta.</translation>
    </message>
    <message>
      <source>The message is encrypted, and can only be read with its key or password.</source>
      <translation>El mensaje está cifrado y solo se puede leer con su clave o contraseña.</translation>
    </message>
    <message>
      <source>The number of topics must be from 1 to {most}, not {asked}.</source>
      <translation>El número de temas debe estar entre 1 y {most}, no puede ser {asked}.</translation>
    </message>
    <message>
      <source>The processes that build the index keep stopping.</source>
      <translation>Los procesos que construyen el índice se detienen una y otra vez.</translation>
    </message>
    <message>
      <source>The program is not installed completely: {error}.</source>
      <translation>El programa no está instalado por completo: {error}.</translation>
    </message>
    <message>
      <source>The right file leads by {gap}, most of all through {term}.</source>
      <translation>El archivo de la derecha gana por {gap}, sobre todo gracias a {term}.</translation>
    </message>
    <message>
      <source>The search could not be done</source>
      <translation>No se ha podido hacer la búsqueda</translation>
    </message>
    <message>
      <source>The settings in {path} cannot be saved: {cause}.</source>
      <translation>No se pueden guardar los ajustes en {path}: {cause}.</translation>
    </message>
    <message>
      <source>The two scores are equal.</source>
      <translation>Las dos puntuaciones son iguales.</translation>
    </message>
    <message>
      <source>The window is already open for this index, but does not answer.</source>
      <translation>La ventana ya está abierta para este índice, pero no responde.</translation>
    </message>
    <message>
      <source>There is a Git project in {name}. Leave out what Git ignores, such as build output?</source>
      <translation>Hay un proyecto Git en {name}. ¿Excluir lo que Git ignora, como los archivos compilados?</translation>
    </message>
    <message>
      <source>There is no filter {name}, so it was searched as a word. Did you mean {nearest}?</source>
      <translation>No existe el filtro {name}, así que se buscó como palabra. ¿Querías decir {nearest}?</translation>
    </message>
    <message>
      <source>There is no folder or file at {path}</source>
      <translation>No hay ninguna carpeta ni archivo en {path}</translation>
    </message>
    <message>
      <source>There is no formula {value}. Choose one of {choices}.</source>
      <translation>No existe la fórmula {value}. Elige una entre {choices}.</translation>
    </message>
    <message>
      <source>There is no metric {value}. Choose one of {choices}.</source>
      <translation>No existe la métrica {value}. Elige una entre {choices}.</translation>
    </message>
    <message>
      <source>There is no text in {name}, so it has no words to weigh.</source>
      <translation>No hay texto en {name}, así que no tiene palabras que ponderar.</translation>
    </message>
    <message>
      <source>These rules hide no indexed file</source>
      <translation>Estas reglas no ocultan ningún archivo indexado</translation>
    </message>
    <message numerus="yes">
      <source>These rules would hide {n} indexed files</source>
      <translation>
        <numerusform>Estas reglas ocultarían {n} archivo indexado</numerusform>
        <numerusform>Estas reglas ocultarían {n} archivos indexados</numerusform>
      </translation>
    </message>
    <message>
      <source>These words, close together</source>
      <translation>Estas palabras, cerca una de otra</translation>
    </message>
    <message>
      <source>They are still found by name, and are read again when they change.</source>
      <translation>Se siguen encontrando por su nombre y se vuelven a leer cuando cambian.</translation>
    </message>
    <message>
      <source>This desktop has no tray.</source>
      <translation>Este escritorio no tiene bandeja del sistema.</translation>
    </message>
    <message>
      <source>This file has changed or gone since the search.</source>
      <translation>Este archivo ha cambiado o desaparecido desde la búsqueda.</translation>
    </message>
    <message>
      <source>This file has no text to show. It is found by its name.</source>
      <translation>Este archivo no tiene texto que mostrar. Se encuentra por su nombre.</translation>
    </message>
    <message>
      <source>This file has not been read yet. Until then it is found by its name only.</source>
      <translation>Este archivo aún no se ha leído. Por ahora solo se encuentra por su nombre.</translation>
    </message>
    <message>
      <source>This file passes the filters. Add a word to the search to rank it.</source>
      <translation>Este archivo pasa los filtros. Añade una palabra a la búsqueda para puntuarlo.</translation>
    </message>
    <message>
      <source>This folder cannot be listed: {cause}.</source>
      <translation>No se puede listar el contenido de esta carpeta: {cause}.</translation>
    </message>
    <message>
      <source>This folder does not answer, or far too slowly. It is offline until it does.</source>
      <translation>Esta carpeta no responde, o lo hace demasiado despacio. Queda sin conexión hasta que responda.</translation>
    </message>
    <message>
      <source>This folder is offline: it is missing, or on another drive now.</source>
      <translation>Esta carpeta está sin conexión: falta o ahora está en otra unidad.</translation>
    </message>
    <message>
      <source>This release needs that once. Your folders and settings are kept.</source>
      <translation>Esta versión lo necesita una sola vez. Tus carpetas y ajustes se conservan.</translation>
    </message>
    <message>
      <source>This very phrase</source>
      <translation>Esta misma frase</translation>
    </message>
    <message>
      <source>Tidying the index…</source>
      <translation>Ordenando el índice…</translation>
    </message>
    <message>
      <source>To search the text in its scans, install Tesseract ({how}).</source>
      <translation>Para buscar en el texto de sus páginas escaneadas, instala Tesseract ({how}).</translation>
    </message>
    <message>
      <source>To {recipients}</source>
      <translation>Para {recipients}</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Hoy</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>Temas</translation>
    </message>
    <message>
      <source>Traces were erased, but offline and paused folders keep their results: {names}.</source>
      <translation>Se borraron los rastros, pero las carpetas sin conexión o en pausa conservan sus resultados: {names}.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Try fewer or different words, or only the start of a word.</source>
      <translation>Prueba con menos palabras, con otras, o solo con el principio de una.</translation>
    </message>
    <message>
      <source>Two files compared</source>
      <translation>Dos archivos comparados</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <source>Type a few words, a name or a question.</source>
      <translation>Escribe unas palabras, un nombre o una pregunta.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Desconocido</translation>
    </message>
    <message>
      <source>Unknown filter {value}: choose from {choices}.</source>
      <translation>Filtro desconocido {value}: elige entre {choices}.</translation>
    </message>
    <message>
      <source>Unknown formula {value}: choose from {choices}.</source>
      <translation>Fórmula desconocida {value}: elige entre {choices}.</translation>
    </message>
    <message>
      <source>Unknown match {value}: choose from {choices}.</source>
      <translation>Coincidencia desconocida {value}: elige entre {choices}.</translation>
    </message>
    <message>
      <source>Unknown option {value}: choose from {choices}.</source>
      <translation>Opción desconocida {value}: elige entre {choices}.</translation>
    </message>
    <message>
      <source>Unknown sort {value}: choose from {choices}.</source>
      <translation>Orden desconocido {value}: elige entre {choices}.</translation>
    </message>
    <message>
      <source>Unreadable files</source>
      <translation>Archivos ilegibles</translation>
    </message>
    <message>
      <source>Up to date</source>
      <translation>Al día</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>Actualizar</translation>
    </message>
    <message>
      <source>Upgrading the index for this release. That is needed once.</source>
      <translation>Convirtiendo el índice para esta versión. Solo hace falta una vez.</translation>
    </message>
    <message>
      <source>Upgrading the index…</source>
      <translation>Convirtiendo el índice…</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>Usarla</translation>
    </message>
    <message>
      <source>Verify the index</source>
      <translation>Verificar el índice</translation>
    </message>
    <message>
      <source>Verifying the index…</source>
      <translation>Verificando el índice…</translation>
    </message>
    <message>
      <source>Versions, counts and recent errors, with no text from your files. Nothing is sent.</source>
      <translation>Versiones, recuentos y errores recientes, sin texto de tus archivos. No se envía nada.</translation>
    </message>
    <message>
      <source>Video</source>
      <translation>Vídeo</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Vista</translation>
    </message>
    <message>
      <source>Waiting for another Desktop Search program, which holds the index and does not answer.</source>
      <translation>Esperando a otro programa Desktop Search, que ocupa el índice y no responde.</translation>
    </message>
    <message>
      <source>Web pages</source>
      <translation>Páginas web</translation>
    </message>
    <message>
      <source>What was kept out</source>
      <translation>Qué se ha omitido</translation>
    </message>
    <message>
      <source>Why this rank</source>
      <translation>Por qué aquí</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Palabras</translation>
    </message>
    <message>
      <source>Words from files that you deleted or changed can linger inside the index, though no search finds them. This brings the index up to date, wipes those words and clears your recent searches. Your files stay as they are.</source>
      <translation>Las palabras de los archivos que has eliminado o modificado pueden quedar en el índice, aunque ninguna búsqueda las encuentre. Esto actualiza el índice, borra esas palabras y vacía las búsquedas recientes. Tus archivos quedan como están.</translation>
    </message>
    <message>
      <source>Writing the report…</source>
      <translation>Preparando el informe…</translation>
    </message>
    <message>
      <source>Written in Italian</source>
      <translation>Escrito en italiano</translation>
    </message>
    <message>
      <source>Yesterday</source>
      <translation>Ayer</translation>
    </message>
    <message>
      <source>You can start typing now.</source>
      <translation>Ya puedes empezar a escribir.</translation>
    </message>
    <message>
      <source>Your files are never changed, and nothing leaves this computer.</source>
      <translation>Tus archivos nunca se modifican y nada sale de este equipo.</translation>
    </message>
    <message>
      <source>Your search options ask for every word, or for exact forms.</source>
      <translation>Tus opciones de búsqueda exigen todas las palabras, o las formas exactas.</translation>
    </message>
    <message>
      <source>a date looks like 2024, 2024-03, &gt;=2024-03-05, today or week</source>
      <translation>una fecha se escribe como 2024, 2024-03, &gt;=2024-03-05, today o week</translation>
    </message>
    <message>
      <source>a part of it cannot be decoded</source>
      <translation>una parte no se puede decodificar</translation>
    </message>
    <message>
      <source>a part of it is missing</source>
      <translation>le falta una parte</translation>
    </message>
    <message>
      <source>a size looks like 500kb or &gt;10mb</source>
      <translation>un tamaño se escribe como 500kb o &gt;10mb</translation>
    </message>
    <message>
      <source>a table is missing or misshapen</source>
      <translation>falta una tabla o está mal formada</translation>
    </message>
    <message>
      <source>all differences added up</source>
      <translation>la suma de todas las diferencias</translation>
    </message>
    <message>
      <source>and {number} more</source>
      <translation>y {number} más</translation>
    </message>
    <message>
      <source>as a piece of a folder’s name</source>
      <translation>como trozo del nombre de una carpeta</translation>
    </message>
    <message>
      <source>as a piece of the name</source>
      <translation>como trozo del nombre</translation>
    </message>
    <message>
      <source>as in most search engines</source>
      <translation>como en la mayoría de buscadores</translation>
    </message>
    <message>
      <source>as the whole name</source>
      <translation>como nombre completo</translation>
    </message>
    <message>
      <source>best for everyday use</source>
      <translation>la mejor para el día a día</translation>
    </message>
    <message>
      <source>brown cow</source>
      <translation>vaca marrón</translation>
    </message>
    <message>
      <source>budg*</source>
      <translation>presup*</translation>
    </message>
    <message>
      <source>choose from {choices}</source>
      <translation>elige entre {choices}</translation>
    </message>
    <message>
      <source>common words</source>
      <translation>palabras comunes</translation>
    </message>
    <message>
      <source>count</source>
      <translation>apariciones</translation>
    </message>
    <message>
      <source>distance {value}</source>
      <translation>distancia {value}</translation>
    </message>
    <message>
      <source>in a folder’s name</source>
      <translation>en el nombre de una carpeta</translation>
    </message>
    <message>
      <source>in names only</source>
      <translation>solo en nombres</translation>
    </message>
    <message>
      <source>in no text</source>
      <translation>en ningún texto</translation>
    </message>
    <message>
      <source>in the name</source>
      <translation>en el nombre</translation>
    </message>
    <message>
      <source>in the text</source>
      <translation>en el texto</translation>
    </message>
    <message>
      <source>in the title</source>
      <translation>en el título</translation>
    </message>
    <message>
      <source>in:taxes</source>
      <translation>in:impuestos</translation>
    </message>
    <message>
      <source>is not in this file</source>
      <translation>no está en este archivo</translation>
    </message>
    <message>
      <source>it has no value</source>
      <translation>le falta el valor</translation>
    </message>
    <message>
      <source>it holds no word</source>
      <translation>no contiene ninguna palabra</translation>
    </message>
    <message>
      <source>its counts disagree with its words</source>
      <translation>sus recuentos no coinciden con sus palabras</translation>
    </message>
    <message>
      <source>its header is incomplete</source>
      <translation>su cabecera está incompleta</translation>
    </message>
    <message>
      <source>its lists of files disagree</source>
      <translation>sus listas de archivos no coinciden</translation>
    </message>
    <message>
      <source>its pages do not fit together</source>
      <translation>sus páginas no encajan</translation>
    </message>
    <message>
      <source>length</source>
      <translation>longitud</translation>
    </message>
    <message>
      <source>missing: {words}</source>
      <translation>falta: {words}</translation>
    </message>
    <message>
      <source>name:report</source>
      <translation>name:informe</translation>
    </message>
    <message>
      <source>no match</source>
      <translation>sin coincidencias</translation>
    </message>
    <message>
      <source>not read yet</source>
      <translation>aún sin leer</translation>
    </message>
    <message>
      <source>offline</source>
      <translation>sin conexión</translation>
    </message>
    <message>
      <source>page {number}</source>
      <translation>página {number}</translation>
    </message>
    <message>
      <source>part {number} of {total}</source>
      <translation>parte {number} de {total}</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>en pausa</translation>
    </message>
    <message>
      <source>plain counts</source>
      <translation>recuentos simples</translation>
    </message>
    <message>
      <source>quarter</source>
      <translation>trimestr</translation>
    </message>
    <message>
      <source>recieve~</source>
      <translation>recivir~</translation>
    </message>
    <message>
      <source>relative to the commonest word</source>
      <translation>respecto a la palabra más frecuente</translation>
    </message>
    <message>
      <source>repeats count less and less</source>
      <translation>las repeticiones cuentan cada vez menos</translation>
    </message>
    <message>
      <source>results</source>
      <translation>resultados</translation>
    </message>
    <message>
      <source>same subject, whatever the length</source>
      <translation>mismo tema, sea cual sea la longitud</translation>
    </message>
    <message>
      <source>score {score}</source>
      <translation>puntuación {score}</translation>
    </message>
    <message>
      <source>straight-line distance</source>
      <translation>la distancia en línea recta</translation>
    </message>
    <message>
      <source>subject:invoice</source>
      <translation>subject:factura</translation>
    </message>
    <message>
      <source>textbook tf-idf (classic)</source>
      <translation>tf-idf de manual (classic)</translation>
    </message>
    <message>
      <source>tf grows with how often this file has the term; idf with how few files have it. The score is the sum of the terms’ products.</source>
      <translation>tf crece con las apariciones del término en este archivo; idf, con su rareza entre los archivos. La puntuación es la suma de los productos de los términos.</translation>
    </message>
    <message>
      <source>that is no folder's name</source>
      <translation>no es el nombre de una carpeta</translation>
    </message>
    <message>
      <source>the angle between vectors</source>
      <translation>el ángulo entre vectores</translation>
    </message>
    <message>
      <source>the largest difference</source>
      <translation>la mayor diferencia</translation>
    </message>
    <message>
      <source>the textbook tf-idf</source>
      <translation>el tf-idf de manual</translation>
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
      <translation>{name} es un archivo, no una carpeta.</translation>
    </message>
    <message numerus="yes">
      <source>{name} is excluded. {n} files were erased from the index.</source>
      <translation>
        <numerusform>Has excluido {name}. Se ha borrado {n} archivo del índice.</numerusform>
        <numerusform>Has excluido {name}. Se han borrado {n} archivos del índice.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} is in the index.</source>
      <translation>{name} está en el índice.</translation>
    </message>
    <message>
      <source>{name} is no longer excluded.</source>
      <translation>Se ha deshecho la exclusión de {name}.</translation>
    </message>
    <message>
      <source>{name} is not in the index.</source>
      <translation>{name} no está en el índice.</translation>
    </message>
    <message>
      <source>{name} is not there. It was moved or deleted, or its drive is unplugged.</source>
      <translation>{name} no está. Se ha movido o eliminado, o su unidad está desconectada.</translation>
    </message>
    <message>
      <source>{name} was not opened, because it could be a program.</source>
      <translation>No se ha abierto {name} porque podría ser un programa.</translation>
    </message>
    <message>
      <source>{name} was removed from the index.</source>
      <translation>Se ha quitado {name} del índice.</translation>
    </message>
    <message numerus="yes">
      <source>{n} files</source>
      <translation>
        <numerusform>{n} archivo</numerusform>
        <numerusform>{n} archivos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} files are not read yet</source>
      <translation>
        <numerusform>{n} archivo aún sin leer</numerusform>
        <numerusform>{n} archivos aún sin leer</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} files could not be read</source>
      <translation>
        <numerusform>No se ha podido leer {n} archivo</numerusform>
        <numerusform>No se han podido leer {n} archivos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} files keep changing and will be read again soon</source>
      <translation>
        <numerusform>{n} archivo cambia sin parar y se releerá pronto</numerusform>
        <numerusform>{n} archivos cambian sin parar y se releerán pronto</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} folders are offline</source>
      <translation>
        <numerusform>{n} carpeta está sin conexión</numerusform>
        <numerusform>{n} carpetas están sin conexión</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} folders are paused</source>
      <translation>
        <numerusform>{n} carpeta está en pausa</numerusform>
        <numerusform>{n} carpetas están en pausa</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} groups of copies</source>
      <translation>
        <numerusform>{n} grupo de copias</numerusform>
        <numerusform>{n} grupos de copias</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} hours left</source>
      <translation>
        <numerusform>queda {n} hora</numerusform>
        <numerusform>quedan {n} horas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} minutes left</source>
      <translation>
        <numerusform>queda {n} minuto</numerusform>
        <numerusform>quedan {n} minutos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} paths copied</source>
      <translation>
        <numerusform>{n} ruta copiada</numerusform>
        <numerusform>{n} rutas copiadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} results</source>
      <translation>
        <numerusform>{n} resultado</numerusform>
        <numerusform>{n} resultados</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} seconds left</source>
      <translation>
        <numerusform>queda {n} segundo</numerusform>
        <numerusform>quedan {n} segundos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} topics</source>
      <translation>
        <numerusform>{n} tema</numerusform>
        <numerusform>{n} temas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} topics in {files}</source>
      <translation>
        <numerusform>{n} tema en {files}</numerusform>
        <numerusform>{n} temas en {files}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} words</source>
      <translation>
        <numerusform>{n} palabra</numerusform>
        <numerusform>{n} palabras</numerusform>
      </translation>
    </message>
    <message>
      <source>{path} cannot be read: {cause}.</source>
      <translation>No se puede leer {path}: {cause}.</translation>
    </message>
    <message>
      <source>{path} cannot be written: {cause}.</source>
      <translation>No se puede escribir {path}: {cause}.</translation>
    </message>
    <message>
      <source>{path} cannot hold the index: {cause}.</source>
      <translation>{path} no puede contener el índice: {cause}.</translation>
    </message>
    <message>
      <source>{path} does not exist.</source>
      <translation>{path} no existe.</translation>
    </message>
    <message>
      <source>{path} has no such part that could be read.</source>
      <translation>{path} no contiene ninguna parte legible con ese nombre.</translation>
    </message>
    <message>
      <source>{path} holds other files. Give the index a folder of its own.</source>
      <translation>{path} contiene otros archivos. Dale al índice una carpeta propia.</translation>
    </message>
    <message>
      <source>{path} holds the index itself.</source>
      <translation>{path} contiene el propio índice.</translation>
    </message>
    <message>
      <source>{path} is a folder for keys or passwords, and those are never read.</source>
      <translation>{path} es una carpeta de claves o contraseñas, que nunca se leen.</translation>
    </message>
    <message>
      <source>{path} is damaged, or belongs to another program. Mend it, or remove it and add your folders again.</source>
      <translation>{path} está dañado, o pertenece a otro programa. Corrígelo, o elimínalo y vuelve a añadir tus carpetas.</translation>
    </message>
    <message>
      <source>{path} is in none of the indexed folders, so there is nothing to exclude.</source>
      <translation>{path} no está en ninguna de las carpetas indexadas, así que no hay nada que excluir.</translation>
    </message>
    <message>
      <source>{path} is no longer there, or its drive is unplugged.</source>
      <translation>{path} ya no está, o su unidad está desconectada.</translation>
    </message>
    <message>
      <source>{path} is not a file.</source>
      <translation>{path} no es un archivo.</translation>
    </message>
    <message>
      <source>{path} is not a folder.</source>
      <translation>{path} no es una carpeta.</translation>
    </message>
    <message>
      <source>{path} is not from an earlier export. Move it, or choose another folder.</source>
      <translation>{path} no procede de una exportación anterior. Muévelo o elige otra carpeta.</translation>
    </message>
    <message>
      <source>{path} is not one of the indexed folders.</source>
      <translation>{path} no es una de las carpetas indexadas.</translation>
    </message>
    <message>
      <source>{path} is, or holds, a folder that you added. Remove that folder instead.</source>
      <translation>{path} es, o contiene, una carpeta que has añadido. Quita esa carpeta en su lugar.</translation>
    </message>
    <message>
      <source>{path} was written by a newer release of Desktop Search. Upgrade to use it.</source>
      <translation>{path} lo escribió una versión más reciente de Desktop Search. Actualiza el programa para usarlo.</translation>
    </message>
    <message>
      <source>{path}: {reason}</source>
      <translation>{path}: {reason}</translation>
    </message>
    <message>
      <source>{place}, as part of a word</source>
      <translation>{place}, como parte de una palabra</translation>
    </message>
    <message>
      <source>{place}, in another form</source>
      <translation>{place}, con otra forma</translation>
    </message>
    <message>
      <source>{rate} files a second</source>
      <translation>{rate} archivos por segundo</translation>
    </message>
    <message>
      <source>{rule} is not one of your rules. A rule that starts with ! overrides a built-in one.</source>
      <translation>{rule} no es una de tus reglas. Una regla que empieza por ! anula una predefinida.</translation>
    </message>
    <message>
      <source>{term} is common: {df} of {total} files.</source>
      <translation>{term} es un término común: {df} de {total} archivos.</translation>
    </message>
    <message>
      <source>{term} is fairly common: {df} of {total} files.</source>
      <translation>{term} es un término bastante común: {df} de {total} archivos.</translation>
    </message>
    <message>
      <source>{term} is in every file, so it cannot tell them apart.</source>
      <translation>{term} está en todos los archivos, así que no puede distinguirlos.</translation>
    </message>
    <message>
      <source>{term} is in the text of no file.</source>
      <translation>{term} no está en el texto de ningún archivo.</translation>
    </message>
    <message>
      <source>{term} is rare: {df} of {total} files.</source>
      <translation>{term} es un término raro: {df} de {total} archivos.</translation>
    </message>
    <message>
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
  </context>
</TS>
