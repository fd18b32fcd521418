<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <!-- AppStream requires this field. It covers this file alone, not the app. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Desktop Search</name>
  <summary>Search your folders as you type</summary>
  <description>
    <p>
      Drop a folder on the window, and search the text of its documents, mail, books and archives as you
      type. Each result shows how much each word added to its score.
    </p>
    <p>The index follows your changes, and nothing leaves your computer.</p>
  </description>
  <launchable type="desktop-id">desktop-search.desktop</launchable>
  <provides>
    <binary>desktop-search</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
