<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An ID must look like a domain in reverse. The project has none, and this claims nobody's. -->
  <id>local.flockout.Flockout</id>
  <name>Flockout</name>
  <summary>Pong, Breakout and a flock of bouncing birds</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Flockout is Breakout and Pong with a flock of birds. Hold the whistle, and the birds gather
      in front of your paddle. Your return bowls them into the bricks, or over the net.
    </p>
    <ul>
      <li>A campaign in five worlds, with moving bricks, bosses and medals</li>
      <li>Migration, a run in which the flock grows and you choose its perks</li>
      <li>Pong, Versus and co-op, on one machine or on two</li>
      <li>A level editor, and support for LBreakout level sets</li>
    </ul>
  </description>
  <launchable type="desktop-id">flockout.desktop</launchable>
  <provides>
    <binary>flockout</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-30"/>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>
