"""The release number. Links and stored files carry their own versions."""

VERSION = "1.0.0"
