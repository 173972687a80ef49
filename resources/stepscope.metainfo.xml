<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>stepscope</id>
  <name>Stepscope</name>
  <summary>Inspect and tune a game's frame timing</summary>
  <developer_name>The Stepscope authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <description>
    <p>
      Stepscope shows what a game loop is doing, why it stutters, and which target FPS and fixed step to ship.
      It charts a running game, its own built-in loop, or a capture from a tool such as PresentMon or MangoHud.
    </p>
    <p>A linked C++, Godot or Unity game can be tuned while it runs.</p>
  </description>
  <launchable type="desktop-id">stepscope.desktop</launchable>
  <provides>
    <binary>stepscope</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
