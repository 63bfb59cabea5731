"""The release number. Links and stored files carry their own versions."""

VERSION = "2.0.0"
