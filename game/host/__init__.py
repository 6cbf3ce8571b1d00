"""The host owns a battle. A window holds only a `Connection` to it, and the seats that it sends."""
