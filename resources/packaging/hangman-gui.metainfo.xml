<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.hangman_gui.hangman</id>
  <name>Hangman</name>
  <summary>Guess the word, in any alphabet</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Find the hidden word before your guesses run out. Play the built-in lists in over fifty languages,
      or paste your own words from a spreadsheet. It works offline.
    </p>
  </description>
  <launchable type="desktop-id">hangman-gui.desktop</launchable>
  <provides>
    <binary>hangman-gui</binary>
    <binary>hangman-cli</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.2.0" date="2026-12-31">
      <description>
        <p>Better play with a screen reader, the desktop's own file dialog, and an install for one user.</p>
      </description>
    </release>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
